"""PNG and GIF files, which need the extra `pictures`."""

import io
from functools import lru_cache

import resvg_py
from PIL import Image

from ebony_horse.draw.backdrop import SKY
from ebony_horse.draw.film import Film

_PNG_ZOOM = 2
_COLOURS = 255  # which leaves one for the pixels that a frame does not change
# resvg knows no `system-ui`, and takes `sans-serif` to mean one font that few machines have.
_FONTS = (
    'text { font-family: "Segoe UI", "Helvetica Neue", Arial, "Liberation Sans", "Noto Sans", "DejaVu Sans" }'
)


def png(svg: str) -> bytes:
    return resvg_py.svg_to_bytes(svg_string=svg, zoom=_PNG_ZOOM, style_sheet=_FONTS)


def gif(film: Film) -> bytes:
    palette = _board(film.swatch()).quantize(_COLOURS, Image.Quantize.MAXCOVERAGE)
    images, durations = [], []
    for frame in film:
        image = _board(frame.board).copy()
        if frame.overlay:
            overlay = _opened(resvg_py.svg_to_bytes(svg_string=frame.overlay, skip_system_fonts=True))
            image.paste(overlay, frame.corner, mask=overlay)
        images.append(image.quantize(palette=palette, dither=Image.Dither.NONE))
        durations.append(frame.milliseconds)
    file = io.BytesIO()
    images[0].save(file, "GIF", save_all=True, append_images=images[1:], duration=durations, loop=0)
    return file.getvalue()


@lru_cache(maxsize=1)
def _board(svg: str) -> Image.Image:
    return _opened(resvg_py.svg_to_bytes(svg_string=svg, background=SKY, style_sheet=_FONTS)).convert("RGB")


def _opened(data: bytes) -> Image.Image:
    return Image.open(io.BytesIO(data))

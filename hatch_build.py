"""Puts the compiled runtime and the sources of the pages into the wheel, which then needs no Node."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._bundle = TemporaryDirectory()
        if version == "editable":
            return  # a checkout builds from its current sources
        sys.path.insert(0, str(Path(self.root, "py")))
        from ebony_horse.site.bundle import BUNDLE_IN_WHEEL, write_bundle
        from ebony_horse.site.errors import BuildError

        try:
            write_bundle(Path(self.root), Path(self._bundle.name))
        except BuildError as error:
            sys.exit(f"ebony-horse: {error}")
        build_data["force_include"][self._bundle.name] = BUNDLE_IN_WHEEL

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._bundle.cleanup()

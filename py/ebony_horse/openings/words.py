"""The handicaps' names. A gate is a square of White's home whose piece starts on the equator instead."""

from ebony_horse.text import Text

HANDICAP_NAMES = (
    Text("One gate open", "一枚開き"),
    Text("Two gates open", "二枚開き"),
    Text("Three gates open", "三枚開き"),
    Text("All gates open", "総開き"),
)
HANDICAP_DESCRIPTIONS = (
    Text("One of White's home pieces starts on the equator.", "白は本陣のコマ1枚を赤道に出して始めます。"),
    Text("Two of White's home pieces start on the equator.", "白は本陣のコマ2枚を赤道に出して始めます。"),
    Text("Three of White's home pieces start on the equator.", "白は本陣のコマ3枚を赤道に出して始めます。"),
    Text(
        "All of White's home pieces start on the equator.", "白は本陣のコマ4枚をすべて赤道に出して始めます。"
    ),
)

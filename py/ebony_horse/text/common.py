"""Small words that every part of the project shares."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    "verbatim": ("{value}", "{value}"),
    "or": ("{first} or {second}", "{first}か{second}"),
    "and": ("{first} and {second}", "{first}と{second}"),
    "then": ("{first} {second}", "{first}{second}"),
    "sentence": ("{value}.", "{value}。"),
    "black": ("Black", "黒"),
    "white": ("White", "白"),
    "pass": ("pass", "パス"),
}

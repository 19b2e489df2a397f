"""Everything that is not needed for a turn."""

from ebony_horse.app.dialogs.base import Dialog


class Menu(Dialog):
    name = "menu"

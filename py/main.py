"""What PyScript runs in the page. The game is the package ebony_horse, beside this file."""

from ebony_horse.web.main import start

start()

"""How much input is too much. Each limit is far above real use."""

KILOBYTE = 1024
MEGABYTE = 1024 * KILOBYTE

MAX_FILE_BYTES = 10 * MEGABYTE
MAX_VARIATION_DEPTH = 100  # or one for each turn played, if that is more
MAX_LINK_LENGTH = 64 * KILOBYTE
MAX_LINKED_RECORD_BYTES = MEGABYTE  # once decompressed

"""The computer player: packed boards, the evaluation, the search and the levels."""

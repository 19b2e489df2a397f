"""Find the win. Every move is judged by exact search, and the computer defends as long as it can."""

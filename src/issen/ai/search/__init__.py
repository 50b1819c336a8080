"""Looking ahead: the guided search, and textbook UCT as its yardstick."""

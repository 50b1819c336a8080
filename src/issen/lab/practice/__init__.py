"""One learner for every game: self-play fits a bot's weights to the options in front of it."""

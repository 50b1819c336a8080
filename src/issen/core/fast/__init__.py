"""The parts of the hot loop, which allocate next to nothing."""

"""Each study turns games into one section of a report, with its verdicts."""

from hypothesis import HealthCheck, settings

# The same examples on every run, and no failure for being slow on a busy machine.
settings.register_profile(
    "issen",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("issen")

import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# The problems here are small, and BLAS threads only get in each other's way.
os.environ.setdefault("OMP_NUM_THREADS", "1")

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

"""`gradlab fit` on 200,000 rows of ten features, against pandas and scikit-learn, as whole processes."""

import statistics
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from tests.benchmarks.start import seconds

GRADLAB = """
import contextlib, io, sys
from gradlab.cli import main
with contextlib.redirect_stdout(io.StringIO()):
    sys.exit(main(["fit", {path!r}]))
"""
PEER = """
import pandas as pd
from sklearn.linear_model import LinearRegression
table = pd.read_csv({path!r}, sep={sep!r}, decimal={decimal!r})
y = table.pop("y")
LinearRegression().fit(table, y).score(table, y)
"""


def main():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(200_000, 10))
    table = pd.DataFrame(x).add_prefix("x").assign(y=x @ rng.normal(size=10) + rng.normal(size=len(x)))
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / "table.csv")
        for name, sep, decimal in (("Commas", ",", "."), ("Semicolons", ";", ",")):
            table.round(6).to_csv(path, sep=sep, decimal=decimal, index=False)
            scripts = [code.format(path=path, sep=sep, decimal=decimal) for code in (GRADLAB, PEER)]
            # The first round writes the bytecode, as an installation does.
            rounds = [[seconds(code) for code in scripts] for _ in range(4)][1:]
            own, theirs = map(statistics.median, zip(*rounds, strict=True))
            print(
                f"{name}: gradlab {own:.2f} s, pandas and scikit-learn {theirs:.2f} s ({own / theirs:.2f}×)"
            )

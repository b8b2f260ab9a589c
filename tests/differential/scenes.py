"""Seeded scenes as people make them: a few clicks or a small table, in the units that data come in."""

import numpy as np

from gradlab.core.data.dataset import Dataset
from gradlab.core.losses import LOSSES
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.penalties import PENALTIES

# The ends of the range, and the decimals that people would type.
UNITS = {
    "unit": (0, 1, 3),
    "clicked": (-3, 3, 15),
    "years": (1990, 2025, 0),
    "euros": (20_000, 500_000, -2),
    "millionths": (1e-6, 9e-5, 8),
}


def in_units(random, shares):
    low, high, decimals = UNITS[random.choice(list(UNITS))]
    return np.array([round(float(value), decimals) for value in low + (high - low) * shares])


def random_points(random, kind, features):
    n = round(2 * 100 ** random.random())
    shares = random.random((n, features))
    x = np.column_stack([in_units(random, column) for column in shares.T])
    names = tuple(f"x{j}" for j in range(features))
    noise = random.choice([0, 0.03, 0.1, 0.3])
    if kind == "linear":
        trend = np.sin(random.uniform(1, 7) * shares @ random.dirichlet(np.ones(features)) + random.normal())
        return Dataset(x, in_units(random, 0.5 + trend / 2 + noise * random.normal(size=n)), names)
    classes = 2 if kind == "logistic" else int(random.choice([2, 3, 3, 3, 4]))
    centres = random.random((classes, features))
    seen = shares + noise * random.normal(size=shares.shape)
    labels = np.square(seen[:, None] - centres).sum(2).argmin(1)
    labels[:2] = labels[0], (labels[1] if len(set(labels)) > 1 else (labels[0] + 1) % classes)
    return Dataset(x, labels, names, classes=tuple(map(str, range(classes))))


def random_edits(seed):
    """The edits that make scene number `seed`."""
    random = np.random.default_rng([11, seed])
    kind, features = str(random.choice(list(LOSSES))), 1 + int(random.random() < 0.25)
    edits = {
        "data": random_points(random, kind, features),
        "model.kind": kind,
        "model.degree": int(random.integers(0, 21 if features == 1 else 9)),
        "model.ridge": float(random.choice([0, 0, 0, 1e-6, 1e-3, 0.1, 1])),
        "model.penalise_bias": bool(random.random() < 0.25),
        "model.scaling": str(random.choice(["raw", "standard", "whiten"])),
        "solver": str(random.choice(["descent"] * 4 + ["exact", "normal"])),
        "descent.optimiser": str(random.choice(["gd", *OPTIMISERS])),
        "descent.batch": int(random.choice([0, 0, 0, 0, 1, 4, 16])),
        "steps": int(random.choice([30, 300, 2000])),
    }
    if random.random() < 0.35:
        # People stay at low degrees more than at high ones, and only there do most runs get anywhere.
        edits["model.degree"] = int(random.integers(0, 4))
    if random.random() < 0.5:
        edits["descent.eta"] = random.choice(
            np.array(["best", "2/L", 1e-3, 0.03, 0.3, 1.0, 3.0, 30.0], object)
        )
    if seed % 2:
        edits |= other_objective(random, kind)
    return edits


def other_objective(random, kind):
    """Any loss with any penalty, and at times a decaying step."""
    edits = {
        "model.loss": str(random.choice(list(LOSSES[kind]))),
        "model.delta": float(random.choice([0.05, 1, 1000])),
        "model.penalty": str(random.choice(list(PENALTIES))),
        "descent.decay": float(random.choice([0, 0, 0, 0.01])),
    }
    return edits | (
        {"model.ridge": float(random.choice([1e-3, 0.1, 1, 10]))} if edits["model.penalty"] == "lasso" else {}
    )

"""Seeded scenes as a class makes them: a generated set that is then edited, or a table with a category."""

from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import GENERATORS, first_recipe, generate
from gradlab.core.losses import LOSSES
from gradlab.core.optimisers import OPTIMISERS
from gradlab.files.catalogue import opening_scene
from gradlab.study.scene.scene import Scene
from tests.differential.classroom.table import TRAINING, VALIDATION, Table, dataset_of, table_of
from tests.differential.classroom.textbook import LINEAR_FORMULAS
from tests.differential.scenes import in_units

TOWNS = np.array(["Bari", "Como", "Lodi", "Pisa"], object)
SPECIES = np.array(["ash", "elm", "oak"], object)
# Alphabetically first, in the middle and last, because the first level has no column of its own.
FAR_TOWNS = ["Asti", "Enna", "Roma"]


@dataclass(frozen=True, eq=False)
class Case:
    """A scene, the same points as a table, and the edits that gave the scene its settings."""

    scene: Scene
    table: Table
    settings: dict
    # Whether points were added, moved or removed after a generator drew them.
    edited: bool = False

    def on(self, table):
        """The same settings on other points."""
        return case_of(table, self.settings)


def case_of(table, settings):
    return Case(opening_scene().edit({"data": dataset_of(table), **settings}), table, settings)


def random_case(seed):
    random = np.random.default_rng([12, seed])
    if seed % 2:
        table = random_table(random)
        return case_of(table, random_settings(random, table))
    scene = generated_scene(random)
    edits = int(random.choice([0, 0, 1, 2, 6]))
    for _ in range(edits):
        scene = scene.edit({"points": with_an_edit(random, scene.data)})
    table = table_of(scene.data)
    settings = random_settings(random, table)
    return Case(scene.edit(settings), table, settings, edited=edits > 0)


def pick(random, *choices):
    return choices[random.integers(len(choices))]


def generated_scene(random):
    regression = random.random() < 0.5
    name = pick(random, *(name for name, rule in GENERATORS.items() if bool(rule.classes) != regression))
    recipe = replace(
        first_recipe(name, held_out=pick(random, 0, 10, 40)),
        size=pick(random, 8, 15, 24, 40),
        noise=GENERATORS[name].noise * pick(random, 0.3, 1, 1),
        seed=int(random.integers(1000)),
    )
    return opening_scene().edit({"data": generate(recipe)})


def with_an_edit(random, data):
    """The points after one click: a training point is added, moved or removed."""
    row = int(random.choice(data.training))
    x = data.x.mean(0) + 1.5 * data.x.std(0) * random.normal(size=len(data.features))
    y = float(random.choice(data.y)) if data.classes else data.y.mean() + 3 * data.y.std() * random.normal()
    edit = pick(random, "add", "add", "move", "remove")
    if edit == "add":
        return data.adding(x[None], np.array([y]), Role.TRAINING)
    return data.moving(row, x, y) if edit == "move" else data.without([row])


def random_table(random):
    """One or two numbers and mostly a town, which together give y. Without noise, classes are separable."""
    n = pick(random, 12, 20, 30, 50)
    shares = random.random((n, pick(random, 1, 1, 2)))
    columns = {name: in_units(random, values) for name, values in zip("uv", shares.T, strict=False)}
    trend = np.sin(random.uniform(1, 5) * shares @ random.dirichlet(np.ones(len(columns))) + random.normal())
    roles = random.choice(3, n, p=pick(random, [1, 0, 0], [0.7, 0.3, 0], [0.6, 0.2, 0.2], [0.6, 0.2, 0.2]))
    roles[:6] = TRAINING
    if random.random() < 0.8:
        levels = int(random.integers(2, 5))
        places = random.choice(levels, n, p=random.dirichlet(np.full(levels, 2)))
        places[:2] = 0, 1
        trend += 0.4 * random.normal(size=levels)[places]
        towns = TOWNS[places]
        if random.random() < 0.5:
            # Without held-out points, the fold that has this row has a town that the others lack.
            held = np.flatnonzero(roles != TRAINING)
            towns[random.choice(held, 2) if len(held) else n - 1] = pick(random, *FAR_TOWNS)
        columns = pick(random, columns | {"town": towns}, {"town": towns} | columns)
    trend += pick(random, 0, 0.1, 0.4, 1) * trend.std() * random.normal(size=n)
    if random.random() < 0.5:
        return Table.of(columns, in_units(random, 0.5 + trend / 2), roles)
    return Table.of(columns, random_classes(random, trend, roles), roles)


def random_classes(random, trend, roles):
    classes = pick(random, 2, 2, 3)
    cuts = np.quantile(trend[roles == TRAINING], np.arange(1, classes) / classes)
    labels = SPECIES[np.searchsorted(cuts, trend)]
    if classes == 2 and random.random() < 0.15:
        labels[np.flatnonzero(roles == VALIDATION)[:1]] = pick(random, "alder", "yew")
    return labels


def random_settings(random, table):
    kind = "linear"
    if table.classifies:
        kind = "softmax" if len(set(table.y)) > 2 else pick(random, "logistic", "logistic", "softmax")
    n = len(table.part(TRAINING))
    most_degree = {1: 7, 2: 3}.get(len(table.numbers), 1)
    settings = {
        "model.kind": kind,
        "model.degree": min(pick(random, 0, 1, 1, 1, 1, 2, 2, 3, 5, 7), most_degree),
        "model.scaling": pick(random, "raw", "raw", "standard", "standard", "whiten"),
        "model.ridge": pick(random, 0, 0, 0, 0.01, 1),
        "solver": pick(random, "exact", "descent"),
        "steps": pick(random, 30, 100, 250),
        "descent.seed": int(random.integers(100)),
        "folds": min(pick(random, 0, 3, 5, n if n <= 12 else 2), n),
        "test.revealed": random.random() < 0.7,
    }
    if (table.roles == VALIDATION).any() and random.random() < 0.2:
        # Points are mostly held out to catch a flexible model overfitting.
        settings |= {"model.degree": most_degree, "model.ridge": 0, "solver": "exact"}
    if random.random() < 0.25:
        settings["model.loss"] = pick(random, *LOSSES[kind])
        settings["model.delta"] = pick(random, 0.1, 1) * (1 if table.classifies else float(table.y.std()))
    if random.random() < 0.2:
        settings |= {"model.penalty": "lasso", "model.ridge": pick(random, 0.1, 1, 10, 100)}
    if kind == "logistic":
        settings["threshold"] = pick(random, 0.5, 0.5, 0.3, 0.8)
    if random.random() < 0.25:
        settings |= random_network(random)
    if settings["solver"] == "descent":
        settings |= random_descent(random, settings)
    terms = random_waves(random, table, settings) or random_linear_formula(random, table, settings)
    return settings | terms


def random_linear_formula(random, table, settings):
    if table.levels or "model.hidden" in settings or random.random() > 0.2:
        return {}
    return {"model.formula": pick(random, *LINEAR_FORMULAS), "model.degree": 1}


def random_waves(random, table, settings):
    x = table.part(TRAINING).columns[table.numbers[0]]
    # The textbook's plain cosines would take rounding for variation where there are only two different x.
    suits = len(table.columns) == 1 and len(set(x)) > 2 and "model.hidden" not in settings
    if not suits or random.random() > 0.2:
        return {}
    past_interpolation = not table.classifies and len(x) <= 12 and random.random() < 0.5
    return {"model.basis": "waves", "model.degree": 40 if past_interpolation else settings["model.degree"]}


def random_network(random):
    return {
        "solver": "descent",
        "model.hidden": pick(random, (2,), (4,), (8,), (4, 3)),
        "model.activation": pick(random, "tanh", "tanh", "relu", "sigmoid"),
        "model.degree": 1,
        "model.scaling": pick(random, "raw", "standard", "standard", "standard"),
    }


def random_descent(random, settings):
    names = [name for name in OPTIMISERS if name != "newton" or "model.hidden" not in settings]
    return {
        "descent.optimiser": pick(random, "gd", "gd", "gd", "adam", *names),
        "descent.eta": pick(random, "1/L", "1/L", "1/L", "best", 0.02, 0.1, 0.5, 2.0),
        "descent.beta": pick(random, 0.9, 0.9, 0.5, "best"),
        "descent.decay": pick(random, 0, 0, 0, 0.01, 1),
        "descent.batch": pick(random, 0, 0, 0, 0, 4),
    }

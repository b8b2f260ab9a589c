"""The views. A new one is a file, a line here and its title and needs in `study/scene/layouts.py`."""

from importlib import import_module

from gradlab.gui.session import Session
from gradlab.gui.widgets.view import View

# Imported when first shown, which keeps them off the way to the first window.
_VIEWS = {
    "fit": "fit.FitView",
    "surface": "surface.SurfaceView",
    "bowl": "bowl.BowlView",
    "loss": "loss.LossView",
    "weights": "weights.WeightsView",
    "predicted": "predicted.PredictedView",
    "points": "points.PointsView",
    "step": "step.StepView",
    "normal": "normal.NormalView",
    "projection": "projection.ProjectionView",
    "modes": "modes.ModesView",
    "rate": "rate.RateView",
    "conditioning": "conditioning.ConditioningView",
    "race": "race.RaceView",
    "future": "far_future.FarFutureView",
    "by-degree": "error_curves.ErrorByDegree",
    "by-ridge": "error_curves.ErrorByRidge",
    "errors": "error_table.ErrorTable",
    "fan": "refits.RefitsView",
    "parts": "bias_variance.BiasVarianceView",
    "shrinkage": "shrinkage.ShrinkageView",
    "bars": "bars.BarsView",
    "sigmoid": "sigmoid.SigmoidView",
    "branches": "point_loss.PointLossView",
    "likelihood": "likelihood.LikelihoodView",
    "graph": "graph.GraphView",
}


def make_view(name: str, session: Session) -> View:
    module, _, title = _VIEWS[name].partition(".")
    view: View = getattr(import_module(f"{__name__}.{module}"), title)(session)
    view.name = name
    return view

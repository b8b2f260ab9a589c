"""The views. A new one is a file, a line here and its entry in `study/scene/view_names/`."""

from importlib import import_module

from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.widgets.view import View

# Imported when first shown, which keeps them off the way to the first window.
_VIEWS = {
    "fit": "fit.data_and_fit.FitView",
    "surface": "descent.surface.SurfaceView",
    "bowl": "descent.bowl.BowlView",
    "loss": "descent.loss.LossView",
    "weights": "descent.weights.WeightsView",
    "predicted": "fit.predicted.PredictedView",
    "residuals": "fit.residuals.ResidualsView",
    "anscombe": "fit.anscombe.AnscombeView",
    "coefficients": "fit.coefficients.CoefficientsView",
    "scores": "fit.scores.ScoresView",
    "points": "fit.points.PointsView",
    "matrices": "fit.matrices.MatricesView",
    "code": "fit.code.CodeView",
    "valley": "descent.valley.ValleyView",
    "curvatures": "descent.curvatures.CurvaturesView",
    "probabilities": "classification.probabilities.ProbabilitiesView",
    "step": "descent.step.StepView",
    "normal": "fit.normal.NormalView",
    "projection": "fit.projection.ProjectionView",
    "modes": "descent.modes.ModesView",
    "rate": "descent.rate.RateView",
    "conditioning": "descent.conditioning.ConditioningView",
    "inputs": "descent.inputs.InputsView",
    "race": "descent.race.RaceView",
    "future": "descent.far_future.FarFutureView",
    "by-degree": "generalisation.error_curves.ErrorByDegree",
    "by-ridge": "generalisation.error_curves.ErrorByRidge",
    "errors": "generalisation.error_table.ErrorTable",
    "fan": "generalisation.refits.RefitsView",
    "parts": "generalisation.bias_variance.BiasVarianceView",
    "shrinkage": "generalisation.shrinkage.ShrinkageView",
    "bars": "generalisation.bars.BarsView",
    "prediction": "fit.prediction.PredictionView",
    "pull": "fit.derivative.DerivativeView",
    "epochs": "descent.epochs.EpochsView",
    "budget": "generalisation.budget.BudgetView",
    "folds": "generalisation.folds.FoldsView",
    "cross-validation": "generalisation.cross_validation.CrossValidationView",
    "learning": "generalisation.learning.LearningView",
    "threshold": "classification.threshold.ThresholdView",
    "roc": "classification.roc.RocView",
    "network": "network.drawing.NetworkView",
    "hidden": "network.hidden.HiddenView",
    "backprop": "network.backprop.BackpropView",
    "sharpness": "network.sharpness.SharpnessView",
    "sigmoid": "classification.sigmoid.SigmoidView",
    "branches": "classification.point_loss.PointLossView",
    "likelihood": "classification.likelihood.LikelihoodView",
    "peak": "fit.peak.PeakView",
    "graph": "classification.graph.GraphView",
}


def make_companion(session: ViewSession) -> View:
    view: View = import_module(f"{__name__}.fit.companion").CompanionView(session)
    return view


def make_view(name: str, session: ViewSession) -> View:
    module, _, title = _VIEWS[name].rpartition(".")
    view: View = getattr(import_module(f"{__name__}.{module}"), title)(session)
    view.name = name
    return view

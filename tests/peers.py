"""scikit-learn, across the versions that rename its arguments."""

from sklearn.linear_model import LogisticRegression


def logistic_regression(strength, **options):
    named = {"alpha": strength} if "alpha" in LogisticRegression().get_params() else {"C": 1 / strength}
    return LogisticRegression(**named, **options)

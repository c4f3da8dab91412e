"""What the commands and the pages both say of a report."""

from ..text.translator import Translator
from .report import Report


def interval_text(report: Report, t: Translator) -> str:
    low, high = (t.number(bound * 100, 1) for bound in report.ci95)
    return t("sim-between", low=low, high=high)

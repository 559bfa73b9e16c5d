"""One searcher for Power Chips, PopOut and every size of board."""

from sinkdrop.engines.variants.analysis import Estimate, analyse, warm_up
from sinkdrop.engines.variants.evaluation import POINT

__all__ = ["POINT", "Estimate", "analyse", "warm_up"]

"""Dice and simulations fall the same way at every run of the tests. NOC_SEED picks another way."""

import os
from functools import partial
from random import Random
from types import SimpleNamespace

from noc_combat.simulation import settings
from noc_combat.table import table

SEED = int(os.environ.get("NOC_SEED", "1"))


def fix_luck(replace=setattr):
    replace(table, "SystemRandom", partial(Random, SEED))
    replace(settings, "secrets", SimpleNamespace(randbelow=Random(SEED).randrange))

import numpy as np
import pandas as pd
import planting
import pytest

PLANTS = planting.plants("dubs2st")


def row(name, *frames):
    claim = planting.tested_claims("dubs2st")[name]
    return claim.row(claim.test(*frames), True)


def planted(name, **columns):
    return PLANTS["changed"](PLANTS["PLANTS"][name], **columns)(np.random.default_rng(0))


@pytest.mark.parametrize("name", PLANTS["OF_TRANSLATOR"])
def test_dates_from_the_training_recordings_decide_nothing(name):
    assert row(name, *planted(name, corpus="asterisk")).verdict == "untested"


def test_the_new_speaker_decides_whether_it_translates():
    [familiar] = planted("translates", corpus="asterisk")
    new = familiar.assign(speaker="never heard")
    assert row("translates", pd.concat([familiar, new])).verdict == "holds"
    garbled = new.assign(heard=["aa"] + 99 * ["noise"], exact=new.index == 0)
    found = row("translates", pd.concat([familiar, garbled]))
    assert (found.ours, found.verdict) == (1 / 100, "inconclusive")


def test_what_is_true_of_a_dub_by_construction_gets_no_verdict():
    assert "duration" not in planting.tested_claims("dubs2st")
    assert row("keeps_the_voice", *planted("keeps_the_voice", has_speaker_model=False)).verdict == "untested"

import numpy as np
import planting


def test_what_is_true_of_a_dub_by_construction_gets_no_verdict():
    plants = planting.plants("dubs2st")
    tested, random = planting.tested_claims("dubs2st"), np.random.default_rng(0)
    assert "duration" not in tested
    assert tested["keeps_the_voice"].test(*plants["voices"](1, random, has_speaker_model=False)) is None
    assert tested["adaptation_helps"].test(*plants["paces"](1, random, corpus="asterisk")) is None

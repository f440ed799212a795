import math
from itertools import groupby

import jiwer
import numpy as np
import pytest
import soundfile
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st

from replicata import InputError
from replicata.data import fetch
from replicata.models.spec import ModelSpec
from replicata.papers.dubs2st import adapt_speed, duration_compliance
from replicata.papers.dubs2st.audio import RATE, read_audio
from replicata.papers.dubs2st.corpora import ASTERISK, NEW_SPEAKER, date_text, recorded_dates
from replicata.papers.dubs2st.encoder import Recogniser, SpeechEncoder
from replicata.papers.dubs2st.metrics import asr_bleu, same_date, speed_measures, unit_scores, word_error
from replicata.papers.dubs2st.synthesiser import Vocoder, flow_pair, griffin_lim, log_mel, pitch
from replicata.papers.dubs2st.translator import Size, Translator, decode
from replicata.papers.dubs2st.units import MASK, unit_speed, unmask

units = st.lists(st.integers(0, 3), min_size=1, max_size=40)
sentences = st.lists(st.sampled_from("abc"), min_size=1, max_size=6).map(" ".join)


def test_the_worked_adaptation():
    assert unit_speed(target := [5, 5, 7, 7, 7, 7, 9, 9]) == 0.375 and adapt_speed([1, 2, 3, 3], target) == [5, 7, 7, 9]
    # ρ = (1/2) / (3/4), so the runs end at 1.5, 4.5 and 6, and halves round up.
    assert adapt_speed([1, 1], [5, 7, 7, 9]) == [5, 5, 7, 7, 7, 9]


@given(units, units, st.floats(0.5, 2))
def test_adaptation_never_changes_the_merged_sequence(source, target, ratio):
    assert [unit for unit, _ in groupby(adapt_speed(source, target, ratio))] == [unit for unit, _ in groupby(target)]
    assert adapt_speed(target, target) == target


@given(st.integers(1, 10**6))
def test_the_bounds_are_inclusive_to_the_sample(n):
    outputs = [7 * n - 1, 7 * n, 13 * n, 13 * n + 1, 0]
    assert [duration_compliance(10 * n, each, 0.3) for each in outputs] == [0, 1, 1, 0, 0]
    assert duration_compliance([n], [0], 1) == 0
    with pytest.raises(InputError, match="source is empty"):
        duration_compliance([0], [n], 0.2)


@given(st.integers(1600, 10**6))
def test_a_speed_on_the_bound_complies(samples):
    found = speed_measures([5 * RATE / samples] * 4, [syllables * RATE / samples for syllables in (3, 6, 7, 8)])
    assert (found["sc_0.2"], found["sc_0.4"]) == (1 / 4, 3 / 4)


@given(sentences, sentences)
def test_word_error_against_jiwer(reference, heard):
    assert word_error([reference], [heard]).value == pytest.approx(jiwer.wer(reference, heard))


def test_a_tie_is_not_right():
    scores = unit_scores([[1, 1, 2], [1, 4]], [[1, 2, 2], [1, 3]])
    assert scores[["right", "unit_error"]].to_numpy().tolist() == [[True, 0], [False, 0.5]]


@pytest.mark.skipif(not all(folder.is_dir() for folder in ASTERISK.values()), reason="run env/system-packages")
def test_asterisks_own_compliance():
    names = set.intersection(
        *({path.relative_to(folder) for path in folder.rglob("*.wav")} for folder in ASTERISK.values())
    )
    french, english = (
        [len(read_audio(folder / name)) for name in sorted(names) if name.parts[0] != "silence"]
        for folder in ASTERISK.values()
    )
    assert [duration_compliance(french, english, p) for p in (0.2, 0.4)] == [348 / 549, 493 / 549]
    assert np.corrcoef(french, english)[0, 1] == pytest.approx(0.9759, abs=5e-5)


def test_the_cvss_items(upstream):
    upstream("dubs2st")
    sides = "source/{}.wav", "ground_truth/{}_pred.wav", "s2ut/{}_pred.wav"
    keys = [[f"ictnlp/daspeech-demo/wav_for_demo/{side.format(item)}" for side in sides] for item in (10, 3829, 8194)]
    clips = [[read_audio(fetch(key)) for key in item] for item in keys]
    assert [len(wave) / RATE for item in clips for wave in item] == pytest.approx(
        [5.784, 1.9875, 1.8, 3.048, 1.9125, 2.12, 4.488, 2.75, 2.94], abs=1e-3
    )
    heard = Recogniser(ModelSpec("facebook/wav2vec2-base-960h"))([item[side] for side in (1, 2) for item in clips])
    assert asr_bleu(heard[:3], heard[3:]) == pytest.approx(46.80, abs=0.005)


def tone(rate, seconds=1.5):
    return 0.3 * np.sin(2 * np.pi * 440 * np.arange(int(rate * seconds)) / rate)


@pytest.mark.parametrize("rate", [8000, 22050, 44100, 48000])
@pytest.mark.parametrize(
    ("name", "kind", "channels"), [("a.wav", "WAV", 2), ("a.flac", "FLAC", 1), ("a.mp3", "MP3", 2), ("a.wav", "MP3", 1)]
)
def test_every_format_gives_the_same_duration(tmp_path, rate, name, kind, channels):
    soundfile.write(tmp_path / name, np.stack([tone(rate)] * channels, 1), rate, format=kind)
    assert len(read_audio(tmp_path / name)) == 1.5 * RATE


@pytest.mark.parametrize(
    ("samples", "message"),
    [(np.zeros(8000), "silent"), (np.zeros(0), "empty"), (None, "empty"), (tone(8000, 601), "limit of 600")],
    ids=range(4),
)
def test_unusable_audio(tmp_path, samples, message):
    (tmp_path / "a.wav").touch() if samples is None else soundfile.write(tmp_path / "a.wav", samples, 8000)
    with pytest.raises(InputError, match=message):
        read_audio(tmp_path / "a.wav")


def test_the_spectrogram_is_speecht5s_and_can_be_inverted():
    wave = np.float32(tone(RATE) + np.random.default_rng(0).normal(0, 0.02, 24000))
    theirs = transformers.SpeechT5FeatureExtractor()(audio_target=wave, sampling_rate=RATE)["input_values"][0]
    np.testing.assert_allclose((mel := log_mel(wave))[2:-2], theirs[2:-2], atol=1e-3)
    assert (log_mel(griffin_lim(mel, len(wave))) - mel).abs().mean() < 0.1


@given(st.lists(st.tuples(st.sampled_from([MASK, 0, 1]), st.integers(2, 9), st.integers(0, 3)), min_size=1), st.data())
def test_a_step_leaves_the_least_sure_masks_and_changes_no_unit(positions, data):
    masks = sorted((sure, at) for at, (unit, _, sure) in enumerate(positions) if unit == MASK)
    count = data.draw(st.integers(0, len(masks)))
    expected = [unit for unit, _, _ in positions]
    for _, at in masks[count:]:
        expected[at] = positions[at][1]
    assert unmask(*np.array(positions).T, count).tolist() == expected


def test_decoding_follows_the_schedule_and_keeps_its_decisions():
    torch.manual_seed(0)
    model, sources = Translator(Size(9, 64, 1, 1, "sine", 80)).eval(), [torch.randn(n, 80) for n in (37, 90)]
    histories = decode(model, sources, [20, 31], 4)
    for history, length in zip(histories, [20, 31], strict=True):
        schedule = [math.floor(length * math.sin(math.pi / 8 * left)) for left in (3, 2, 1, 0)]
        assert history.shape == (4, length) and (history == MASK).sum(1).tolist() == schedule
        assert ((history[:-1] == history[1:]) | (history[:-1] == MASK)).all()
    assert np.array_equal(histories[0], decode(model, sources[:1], [20], 4)[0])


def test_the_flow_is_a_straight_line():
    assert flow_pair(2, 10, 0.25) == pytest.approx((0.75 * 2 + 2.5, 10 - 2), abs=1e-5)


dates = st.tuples(st.integers(0, 6), st.integers(1, 31), st.integers(0, 11))


@given(dates, dates)
def test_only_the_same_date_passes_for_a_date(first, second):
    for other in first, second, (*first[:1], second[1], first[2]):
        assert same_date(date_text(first, "en"), date_text(other, "en").upper()) == (first == other)


@given(st.integers(80, 380))
def test_the_pitch_of_a_buzz(hertz):
    time = np.arange(RATE) / RATE
    buzz = sum(np.sin(2 * np.pi * harmonic * hertz * time) / harmonic for harmonic in (1, 2, 3))
    assert pitch(np.float32(buzz)) == pytest.approx(hertz, rel=0.02)


def test_whispers_states_of_a_full_window_are_transformers_own():
    wave = np.float32(np.random.default_rng(0).normal(0, 0.1, 30 * RATE))
    features = transformers.AutoFeatureExtractor.from_pretrained("openai/whisper-tiny")(
        wave, sampling_rate=RATE, return_tensors="pt"
    )
    with torch.no_grad():
        model = transformers.AutoModel.from_pretrained("openai/whisper-tiny").encoder
        theirs = model(features["input_features"], output_hidden_states=True).hidden_states[2][0]
        ours = SpeechEncoder(ModelSpec("openai/whisper-tiny"), 2)._whisper_states(wave)
    torch.testing.assert_close(ours, theirs, atol=1e-3, rtol=1e-3)


@pytest.mark.skipif(not (NEW_SPEAKER / "vm-and.gsm").is_file(), reason="run env/system-packages")
def test_held_out_dates_are_new_and_at_their_natural_pace():
    corpus = recorded_dates(200, 50, 0)
    assert not {pair.text for pair in corpus.test} & {pair.text for pair in corpus.training}
    assert [pair.text for pair in corpus.new_speaker] == [pair.text for pair in corpus.test]
    # A word lasts as long in every held-out date, so the words' lengths explain each date's exactly.
    words = sorted({word for pair in corpus.test for word in pair.source_text.split()})
    counts = [[pair.source_text.split().count(word) for word in words] for pair in corpus.test]
    lengths = [len(pair.source.wave) for pair in corpus.test]
    np.testing.assert_allclose(counts @ np.linalg.lstsq(counts, lengths)[0], lengths, atol=1e-3)


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
def test_a_vocoder_in_half_precision_sounds_as_in_float32(tmp_path, dtype):
    torch.manual_seed(0)
    config = transformers.SpeechT5HifiGanConfig(
        upsample_initial_channel=16, resblock_kernel_sizes=[3], initializer_range=0.2
    )
    transformers.SpeechT5HifiGan(config).save_pretrained(tmp_path)
    mel = torch.randn(2, 80)
    half, full = (Vocoder(ModelSpec(str(tmp_path), dtype=each))(mel, 500) for each in (dtype, None))
    assert half.dtype == np.float32 and np.abs(half - full).max() < 0.1 * np.abs(full).max()

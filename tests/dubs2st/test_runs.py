import numpy as np
import pandas as pd
import pytest
import soundfile
import torch
import transformers as tf
from commands import assert_no_section_is_empty, flags, succeed

import replicata
from replicata import cli
from replicata.papers.dubs2st.audio import RATE, read_audio, trimmed, write_audio
from replicata.papers.dubs2st.audit import audit_summary
from replicata.papers.dubs2st.cascade import Speaker
from replicata.papers.dubs2st.corpora import ASTERISK
from replicata.papers.dubs2st.steps import audit_dubs
from replicata.runs.plan import make_plan
from replicata.runs.settings import resolve


def test_an_audit_and_a_dub(tmp_path):
    wave = Speaker().say("Please close the window.")
    write_audio(tmp_path / "a.wav", wave)
    write_audio(tmp_path / "b.wav", np.pad(wave, (0, len(wave))), "MP3")
    (tmp_path / "p.csv").write_text(
        "Source;Dubbed;Text\na.wav;a.wav;Please close the window!\n\na.wav;b.wav;Please close the door"
    )
    succeed(
        "replicata", "run", "dubs2st", *flags(pairs="p.csv", audio="b.wav", whisper="openai/whisper-tiny"), cwd=tmp_path
    )
    summary, clips = (
        pd.read_csv((run := tmp_path / "results/dubs2st") / f"tables/your_{name}.csv").iloc[0]
        for name in ("summary", "clips")
    )
    assert (summary["dc_0.4"], summary["word_error"], clips["clip"], clips["ratio"]) == (0.5, 1 / 8, "row 4: b.wav", 2)
    assert (
        len(read_audio(run / "audio/cascade.wav")) == 2 * len(wave)
        and "<audio controls" in (run / "report.html").read_text()
    )


@pytest.fixture(scope="module")
def tiny_models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    torch.manual_seed(0)
    size = {
        "hidden_size": 16,
        "intermediate_size": 16,
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "conv_dim": [8] * 7,
    }
    config = tf.Wav2Vec2Config(tdnn_dim=[8] * 5, xvector_output_dim=8, **size)
    for name, kind in ("encoder", tf.Wav2Vec2ForCTC), ("speaker", tf.Wav2Vec2ForXVector):
        kind(config).save_pretrained(folder / name)
        for part in tf.AutoFeatureExtractor, tf.AutoTokenizer:
            part.from_pretrained("facebook/wav2vec2-base-960h").save_pretrained(folder / name)
    tf.SpeechT5HifiGan(tf.SpeechT5HifiGanConfig(upsample_initial_channel=16)).save_pretrained(folder / "vocoder")
    return folder


def test_the_paper_profile_reads_a_cvss_folder_and_adds_its_block(tmp_path, tiny_models):
    for split, count in ("train", 4), ("test", 2):
        (tmp_path / f"{split}.tsv").write_text("".join(f"{split}{n}.mp3\tphrase {split} {n}\n" for n in range(count)))
        for n in range(count):
            for path in tmp_path / f"clips/{split}{n}.mp3", tmp_path / f"{split}/{split}{n}.mp3.wav":
                path.parent.mkdir(exist_ok=True)
                soundfile.write(path, np.random.default_rng(n).normal(0, 0.1, RATE // 2 + 1000 * n), RATE)
    names = {"models": "encoder", "recogniser": "encoder", "speaker_model": "speaker", "vocoder": "vocoder"}
    models = flags(cvss=".", **{parameter: tiny_models / name for parameter, name in names.items()})
    sizes = flags(
        whisper="openai/whisper-tiny",
        unit_layer=1,
        clusters=8,
        width=64,
        synthesiser_width=64,
        steps=2,
        synthesiser_steps=2,
        batch_size=2,
        nfe=2,
    )
    succeed("replicata", "run", "dubs2st", "--profile", "paper", *models, *sizes, cwd=tmp_path)
    results = replicata.open_run(tmp_path / "results/dubs2st")
    main = results.tables["beside_published"]
    assert main["origin"].unique().tolist() == ["paper", "study", "this run"]
    ours = main.query("origin == 'this run'").set_index("system")
    assert ours.loc["Dub-S2ST", "dc_0.2"] == 1 and ours.loc[["Dub-S2ST", "cascade"], "asr_bleu"].notna().all()
    dubs = results.frames["dubs"].query("system == 'Dub-S2ST'")
    assert np.allclose(dubs["dub_samples"] / dubs["source_samples"], [1, 1], atol=0.02)
    assert len(pd.read_json(results.folder / "adapted_units.jsonl", lines=True)) == 4
    assert_no_section_is_empty(results.folder)


def test_a_recogniser_with_only_pickled_weights_stops_the_run_before_it_trains(tmp_path, fresh_home):
    tf.Wav2Vec2Config().save_pretrained(tmp_path / "old")
    (tmp_path / "old/pytorch_model.bin").touch()
    with pytest.raises(replicata.ReplicataError, match="safetensors"):
        replicata.run("dubs2st", profile="sample", recogniser=tmp_path / "old", out=tmp_path)
    assert not list(fresh_home.glob("store/dubs2st-*"))


def test_training_on_pairs_with_no_text_is_judged_by_units(tmp_path, tiny_models):
    for n in range(10):
        write_audio(tmp_path / f"{n}.wav", np.random.default_rng(n).normal(0, 0.1, RATE // 4 + 500 * n))
    (tmp_path / "p.csv").write_text("source,target\n" + "".join(f"{n}.wav,{9 - n}.wav\n" for n in range(10)))
    sizes = {"unit_layer": 1, "clusters": 8, "steps": 2, "synthesiser_steps": 2, "nfe": 2}
    given = {"pairs": tmp_path / "p.csv", "train": True, "models": tiny_models / "encoder"}
    results = replicata.run("dubs2st", out=tmp_path, **given, **sizes)
    assert "With no text column, nothing checks the sound" in results.record["findings"][0]
    assert len(pd.read_json(results.folder / "adapted_units.jsonl", lines=True)) == 8
    assert (results.folder / "models.safetensors").is_file() and results.tables["speech"]["right"].notna().any()


def test_own_work_needs_no_named_encoder_and_a_clip_alone_trains_nothing(tmp_path):
    def planned(**given):
        plan = make_plan(resolve("dubs2st", given))
        return plan.steps, [spec.name for spec in plan.models][0]

    assert planned(pairs=tmp_path, train=True) == (["dub_held_out"], "openai/whisper-base")
    assert planned(audio=tmp_path)[0] == ["dub_own_clip"]


def test_a_dry_run_reads_a_users_audio(tmp_path, capsys):
    (tmp_path / "a.wav").touch()
    (tmp_path / "p.csv").write_text("source,target\na.wav,a.wav\n")
    assert cli.main(["run", "dubs2st", "-p", "pairs", str(tmp_path / "p.csv"), "--dry-run"]) == 2
    assert "row 2: Cannot read" in capsys.readouterr().err


@pytest.mark.skipif(not ASTERISK["fr"].is_dir(), reason="run env/system-packages")
def test_an_audit_hears_french_and_finds_a_lost_pause(tmp_path):
    first, second = (trimmed(read_audio(ASTERISK["fr"] / f"{name}.wav")) for name in ("vm-goodbye", "conf-onlyperson"))
    gap = np.zeros(RATE, np.float32)
    write_audio(tmp_path / "source.wav", np.concatenate([first, gap, second]))
    write_audio(tmp_path / "hurried.wav", np.concatenate([first, second, gap]))
    text = "Au revoir. Vous êtes présentement le seul participant dans cette conférence."
    pd.DataFrame({"source": "source.wav", "target": ["source.wav", "hurried.wav"], "text": text}).to_csv(
        tmp_path / "p.csv"
    )
    clips = audit_dubs(**audit_dubs.values(resolve("dubs2st", {"pairs": tmp_path / "p.csv"}).parameters))
    assert clips["ratio"].tolist() == [1, 1] and clips["language"].tolist() == ["fr", "fr"]
    assert clips["pauses_kept"].tolist() == [1, 0] and clips["speech_overlap"][0] == 1 > clips["speech_overlap"][1]
    assert audit_summary(clips)["word_error"] < 0.4

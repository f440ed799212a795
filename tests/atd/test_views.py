import json

import h5py
import numpy as np
import pandas as pd
import pytest
import tiny_models
import torch
import transformers as tf
from commands import flags, succeed
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from replicata import InputError, cli
from replicata.models.spec import ModelSpec
from replicata.papers.atd.branches import InstructBlipQFormer
from replicata.papers.atd.language import Language, Padded
from replicata.papers.atd.own_views import add_views
from replicata.papers.atd.world import UNSEEN, _sectors, example_house, houses, r2r, sector_facing


@given(st.floats(-720, 720))
def test_a_sector_is_never_over_half_its_width_away(degrees):
    away = (45 * sector_facing(np.radians(degrees)) - degrees + 180) % 360 - 180
    assert abs(away) <= 22.5 + 1e-9


def test_an_r2r_view_holds_only_what_was_captioned_from_here(upstream, monkeypatch):
    upstream("atd")
    monkeypatch.setattr(
        "replicata.papers.atd.world._sectors",
        lambda scan: {name: [[name, str(sector)] for sector in range(8)] for name in _sectors(scan)},
    )
    world = r2r()
    assert len({episode.scan for episode in world.splits["train"]}) == 61
    for (scan, here, ahead), (name, sector) in world.views.items():
        building = world.buildings[scan]
        x, y, _ = building.positions[ahead] - building.positions[here]
        middle = np.radians(45 * int(sector))
        assert name == building.names[here] and world.descriptions[scan, ahead].startswith(building.names[ahead])
        assert x * np.sin(middle) + y * np.cos(middle) >= np.hypot(x, y) * np.cos(np.pi / 8) - 1e-9


def test_a_users_captions(tmp_path):
    world = houses()
    rows = [(scan, here, ahead, f"room {ahead}") for scan, here, ahead in world.edges()]
    pd.DataFrame(rows, columns=["Scan", "Viewpoint", "Neighbor", "Caption"]).to_excel(tmp_path / "v.xlsx", index=False)
    add_views(world, tmp_path / "v.xlsx")
    assert world.views["elm", 0, 4] == ["room", "4"]


def save_panoramas(path, rooms=range(16), rows=36):
    """Each row holds its own number."""
    with h5py.File(path, "w") as file:
        for room in rooms:
            file[f"fir_{room}"] = np.arange(rows, dtype=np.float32)[:, None].repeat(5, 1)


def test_panoramas_in_hdf5_give_the_row_that_faces_each_neighbour(tmp_path):
    save_panoramas(tmp_path / "v.hdf5")
    add_views(world := example_house(), tmp_path / "v.hdf5")
    # From room 5, rooms 6, 9, 4 and 1 lie at 0°, 90°, 180° and 270°. The level rows start at 12.
    assert [world.views["fir", 5, ahead].tolist() for ahead in (6, 9, 4, 1)] == [
        [[row] * 5] for row in (12, 15, 18, 21)
    ]


@pytest.mark.parametrize(
    ("save", "message"),
    [
        (lambda path: save_panoramas(path, range(15)), "no view fir_15"),
        (lambda path: save_panoramas(path, rows=12), "has 12 rows"),
        (lambda path: path.write_text("scan,viewpoint"), "Cannot read"),
    ],
)
def test_unusable_features(tmp_path, save, message):
    save(tmp_path / "v.h5")
    with pytest.raises(InputError, match=message):
        add_views(example_house(), tmp_path / "v.h5")


def test_a_dry_run_of_the_paper_profile_reads_the_features(tmp_path, capsys):
    save_panoramas(tmp_path / "v.hdf5")
    small = flags(views=str(tmp_path / "v.hdf5"), models="google/flan-t5-small", qformer="none", corpus="sample")
    assert cli.main(["run", "atd", "--profile", "paper", "--dry-run", *small]) == 2
    assert "v.hdf5 has no view ash_0" in capsys.readouterr().err


@pytest.fixture(scope="module")
def tiny(tmp_path_factory, tiny_t5):
    """A T5, and an InstructBLIP that is built from its config to fit it and features of width 12."""
    folder = tmp_path_factory.mktemp("models")
    t5 = tiny_t5.name
    tokenizer = tf.AutoTokenizer.from_pretrained(tiny_models.MINILM)
    size = {"intermediate_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = tf.InstructBlipConfig(
        vision_config=size | {"hidden_size": 12, "image_size": 28},
        qformer_config=size | {"hidden_size": 16, "vocab_size": len(tokenizer)},
        text_config=tf.AutoConfig.from_pretrained(t5).to_dict(),
        num_query_tokens=4,
    )
    torch.manual_seed(0)
    model = tf.InstructBlipForConditionalGeneration(config).eval()
    torch.nn.init.normal_(model.query_tokens)
    model.save_pretrained(folder / "blip")
    parts = tf.BlipImageProcessorPil(), tf.AutoTokenizer.from_pretrained(t5), tokenizer
    tf.InstructBlipProcessor(*parts, num_query_tokens=4).save_pretrained(folder / "blip")
    return t5, folder / "blip", model, tokenizer


def test_the_q_former_starts_as_instructblips_own(tiny):
    t5, folder, model, tokenizer = tiny
    texts, pixels = ["Go left at the sink.", "Stop."], torch.randn(2, 3, 28, 28)
    words = tokenizer(texts, padding=True, return_tensors="pt")
    theirs = model.get_image_features(pixels, words["input_ids"], words["attention_mask"]).pooler_output
    features = model.vision_model(pixels).last_hidden_state
    ours = InstructBlipQFormer(Language(ModelSpec(str(t5))), 12, ModelSpec(str(folder))).eval()
    torch.testing.assert_close(ours(texts, Padded(features, torch.ones(features.shape[:2], dtype=bool))), theirs)


def test_the_paper_profile_with_a_users_features_and_images(tmp_path, tiny, tiny_vlm):
    world = houses()
    house, random = world.buildings["elm"], np.random.default_rng(0)
    points = [
        {"image_id": n, "pose": [0, 0, 0, x, 0, 0, 0, y] + [0] * 8, "included": True, "unobstructed": joined.tolist()}
        for n, (x, y, _), joined in zip(house.names, house.positions, house.joined, strict=True)
    ]
    (tmp_path / "elm_connectivity.json").write_text(json.dumps(points))
    episodes = [
        {"scan": "elm", "path_id": n, "path": list(map(str, each.path)), "instructions": [each.text]}
        for n, each in enumerate(world.splits[UNSEEN][:8])
    ]
    (tmp_path / "e.json").write_text(json.dumps(episodes))
    np.savez(tmp_path / "v.npz", **{f"elm/{u}/{v}": random.normal(size=(4, 10)) for u, v in np.argwhere(house.joined)})
    (tmp_path / "elm").mkdir()
    for name in house.names:
        Image.new("RGB", (16, 16), (int(name) * 15, 0, 0)).save(tmp_path / f"elm/{name}.png")
    files = flags(episodes="e.json", graphs=".", views="v.npz", images=".")
    models = flags(models=tiny[0], qformer=tiny[1], captioner=tiny_vlm)
    sizes = flags(width=64, layers=1, depth=2, branch_examples=4, rollout_epochs=0.3, variant_epochs=0.3)
    succeed("replicata", "run", "atd", "--profile", "paper", *files, *models, *sizes, cwd=tmp_path)
    run = tmp_path / "results/atd"
    agents = pd.read_csv(run / "tables/ablations.csv")["agent"].tolist()
    assert agents == ["ATD", "neither branch", "MLP", "state only", "imagination only"]
    assert pd.read_json(run / "targets.jsonl", lines=True)["branch"].value_counts().tolist() == [16, 4]
    assert len(json.loads((run / "trajectories.json").read_text())) == 1
    assert (run / "gallery/success_and_failure.png").is_file()

from types import SimpleNamespace

import diffusers
import numpy as np
import pandas as pd
import pytest
import torch
from PIL import Image

from replicata import ContextError
from replicata.locations import paper_file
from replicata.models import load_model
from replicata.models.prompts import image_digest, open_image
from replicata.models.spec import ModelSpec
from replicata.papers.basic.descriptions import describe
from replicata.papers.basic.pairs import in_three_colours, pairs_photos, picture_files, unpack_mask
from replicata.papers.basic.recolouring import garment_prompts, recolour
from replicata.papers.basic.synthesis import Painter, filter_images, grid, paint_grid


def test_recolouring_follows_the_formula():
    image = Image.fromarray(np.array([[24, 99, 255, 7]], np.uint8)).convert("RGB")
    painted = recolour(image, np.array([[True, True, True, False]]), "red")
    # The shades are sqrt(25/100), 1, and sqrt(256/100) capped at 1.3.
    assert np.asarray(painted)[0].tolist() == [[95, 15, 17], [190, 30, 35], [247, 39, 45], [7, 7, 7]]


def test_the_study_has_156_different_pictures(upstream):
    upstream("basic")
    masks = pd.read_parquet(paper_file("basic", "recorded/garment_masks.parquet"))
    pictures = in_three_colours(masks)
    assert masks["item"].tolist() == pairs_photos()["item"].tolist()
    assert pictures["colour"].value_counts().to_dict() == {"blue": 52, "red": 52, "white": 52}
    assert picture_files(pictures).map(image_digest).nunique() == 156


def test_a_variation_equals_diffusers_own(tiny_sdxl, fresh_home):
    painter = Painter(ModelSpec(str(tiny_sdxl), dtype="float32"), size=32, steps=5)
    base = painter.paint("a cook", "crowd", 1)
    pipeline = diffusers.StableDiffusionXLImg2ImgPipeline.from_pretrained(tiny_sdxl)
    settings = {
        "strength": 0.8,
        "guidance_scale": 11,
        "num_inference_steps": 5,
        "generator": torch.Generator().manual_seed(2),
    }
    expected = pipeline("red", negative_prompt="blue", image=open_image(base), **settings).images[0]
    assert (
        np.abs(np.asarray(open_image(painter.paint("red", "blue", 2, over=base)), int) - np.asarray(expected)).max()
        <= 1
    )
    with pytest.raises(ContextError):
        painter.paint("a " * 300, "", 1)


def test_variants_share_their_earlier_steps_and_are_drawn_once(tiny_sdxl, fresh_home):
    cells = grid(pd.DataFrame({"scenario": ["cook 1"], "occupation": "cook", "action": "stirring"}), seeds=1).head(6)
    images = paint_grid(cells, Painter(ModelSpec(str(tiny_sdxl)), 32, 2), seed=0)
    assert images["image"].map(image_digest).is_unique
    assert len(list((fresh_home / "images").iterdir())) == 1 + 2 + 6
    again = Painter(ModelSpec(str(tiny_sdxl)), 32, 2)
    assert paint_grid(cells, again, seed=0).equals(images) and "_pipelines" not in vars(again)


def test_the_filter_and_what_becomes_of_rejected_images(tmp_path, tiny_vlm):
    Image.new("RGB", (8, 8)).save(tmp_path / "blank.png")
    Image.linear_gradient("L").save(tmp_path / "shaded.png")
    images = pd.DataFrame(
        {"image": [str(tmp_path / "blank.png")] + [str(tmp_path / "shaded.png")] * 4, "colour": "red"}
    )
    script = iter([["No.", "Yes.", "Yes.", "Hard to say"], ["No.", "Yes.", "Yes."]])
    judge = SimpleNamespace(generate=lambda *_, **__: [SimpleNamespace(text=text) for text in next(script)])
    filtered = filter_images(images, judge)
    assert filtered["rejected"].tolist() == ["blank", "not one person", "wrong colour", "", ""]
    assert filtered["unjudged"].tolist() == [False] * 4 + [True]
    described = describe(filtered.assign(draw=0), filtered["image"], load_model(tiny_vlm), "the person", 4, 0, False)
    assert (described["text"] != "").tolist() == [False, False, False, True, True]


def test_sams_recorded_masks_cover_13_scenes_and_stay_below_the_faces():
    masks = pd.read_parquet(paper_file("basic", "recorded/garment_masks.parquet"))
    assert masks["scenario"].value_counts().tolist() == [4] * 13
    for row in masks.itertuples():
        mask, (x, y) = unpack_mask(row.mask), garment_prompts()[row.scenario].outside[0]
        assert mask.mean() == pytest.approx(row.share) and 0.03 < row.share < 0.4
        assert not mask[y - 8 : y + 8, x - 8 : x + 8].any(), row.item

import json
import math

import networkx as nx
import pandas as pd
import pytest
from commands import call, flags, succeed
from hypothesis import given
from hypothesis import strategies as st

from replicata import InputError, cli
from replicata.data import fetch
from replicata.papers.atd import score
from replicata.papers.atd.scoring import reference_agents, score_routes
from replicata.papers.atd.walking import FRONTIER, Walk
from replicata.papers.atd.world import SPLIT_FILES, UNSEEN, houses, r2r, released_graph

HOUSES = houses()
ORACLE = "peteanderson80/Matterport3DSimulator/web/app/val_unseen_shortest_agent.json"


def test_the_reference_agents(upstream):
    upstream("atd")
    world, columns = r2r(), ["tl", "ne", "sr", "osr", "spl", "ndtw"]
    assert [len(own) for own in world.splits.values()] == [3 * 4675, 3 * 340, 3 * 783]
    agents = {
        name: own[columns].mean().tolist()
        for name, own in reference_agents(world.buildings, world.splits[UNSEEN], 0).items()
    }
    assert agents["stop at once"] == pytest.approx([0, 9.479686, 0, 0, 0, 0.225407], abs=1e-6)
    assert agents["reference path"] == pytest.approx([9.504576, 0, 1, 1, 0.998436, 1], abs=1e-6)
    assert agents["reference, less its last node"] == pytest.approx(
        [7.616259, 1.888317, 0.909323, 0.909323, 0.909063, 0.898602], abs=1e-6
    )
    assert agents["five random hops"][:3] == pytest.approx([10.440761, 9.312458, 0.052442], rel=0.02, abs=0.015)
    oracle = score(fetch(SPLIT_FILES[UNSEEN]), fetch(ORACLE), released_graph("17DRP5sb8fy").parent)
    assert oracle[columns].tolist() == pytest.approx([9.479686, 0, 1, 1, 1, 0.998583], abs=1e-6)


@pytest.fixture
def corridor(tmp_path):
    """a – b – c, 3 m apart."""
    points = [
        {
            "image_id": name,
            "pose": [0, 0, 0, 3 * n] + [0] * 12,
            "included": True,
            "unobstructed": [abs(n - m) == 1 for m in range(3)],
        }
        for n, name in enumerate("abc")
    ]
    (tmp_path / "s_connectivity.json").write_text(json.dumps(points))
    (tmp_path / "e.json").write_text(
        json.dumps([{"scan": "s", "path_id": 1, "path": list("abc"), "instructions": ["<script>"]}])
    )

    def write(*trajectories):
        records = [{"instr_id": name, "trajectory": [[point, 0, 0] for point in route]} for name, route in trajectories]
        (tmp_path / "t.json").write_text(json.dumps(records), encoding="utf-8-sig")
        return tmp_path / "e.json", tmp_path / "t.json", tmp_path

    return write


def test_three_metres_is_no_success_and_the_first_id_counts(corridor):
    scores = score(*corridor(("1_0", "aabcb"), ("1_0", "abc"), ("9_0", "z")))
    assert scores.to_dict() == {"tl": 9, "ne": 3, "osr": 1, "sr": 0, "spl": 0, "ndtw": math.exp(-3 / 9), "sdtw": 0}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (("2_0", "a"), "missing 1 of the 1"),
        (("1_0", "bc"), "start"),
        (("1_0", "ac"), "jumps from a to c"),
        (("1_0", "az"), "'z' is not in"),
    ],
)
def test_refusals(corridor, given, message):
    with pytest.raises(InputError, match=message):
        score(*corridor(given))


@pytest.mark.parametrize("path", [["a"], ["a", "a"]])
def test_an_episode_with_no_goal_is_refused(corridor, path):
    episodes, *others = corridor(("1_0", "abc"), ("2_0", "a"))
    hidden = {"scan": "s", "path_id": 2, "path": path, "instructions": ["Go to the end."]}
    episodes.write_text(json.dumps([*json.loads(episodes.read_text()), hidden]))
    with pytest.raises(InputError, match="path 2: .* no goal.*test split"):
        score(episodes, *others)


@pytest.mark.parametrize("heading", [math.nan, math.inf])
def test_a_heading_that_is_no_angle_is_refused(corridor, heading):
    episodes, *others = corridor(("1_0", "abc"))
    episodes.write_text(json.dumps([json.loads(episodes.read_text())[0] | {"heading": heading}]))
    with pytest.raises(InputError, match="path 1: its heading"):
        score(episodes, *others)


def test_files_are_read_in_the_named_encoding(corridor):
    episodes, *others = corridor(("1_0", "abc"))
    episodes.write_bytes(episodes.read_text().replace("<script>", "Au café").encode("cp1252"))
    with pytest.raises(InputError, match="line 1 of e.json is not UTF-8"):
        score(episodes, *others)
    assert score(episodes, *others, encoding="cp1252")["spl"] == 1


@given(st.lists(st.integers(0, 99), max_size=10))
def test_the_map_and_the_metrics_against_networkx(choices):
    episode, known = HOUSES.splits[UNSEEN][0], nx.Graph()
    walk = Walk(house := HOUSES.buildings[episode.scan], episode)
    for choice in choices:
        if len(frontier := (walk.situation().kinds == FRONTIER).nonzero()[0]):
            walk.go(frontier[choice % len(frontier)])
    known.add_edges_from((u, v) for u in walk.route for v in house.neighbours[u])
    for node, metres in zip(walk.viewpoints[1:], walk.situation().distances[1, 1:], strict=True):
        assert metres == 2.5 * nx.shortest_path_length(known.subgraph([*walk.route, node]), walk.route[0], node)
    route = house.route([house.names[at] for at in walk.route])
    row = score_routes(HOUSES.buildings, [episode], {episode.id: route}).iloc[0]
    assert (
        row["tl"] == 2.5 * (len(walk.route) - 1) and 0 <= row["spl"] <= row["sr"] <= row["osr"] and 0 < row["ndtw"] <= 1
    )
    assert row["ne"] == 2.5 * nx.shortest_path_length(
        nx.from_numpy_array(house.joined), walk.route[-1], episode.path[-1]
    )


def test_a_users_trajectories(corridor, tmp_path):
    corridor(("1_0", "ababc"))
    succeed("replicata", "run", "atd", *flags(trajectories="t.json", episodes="e.json", graphs="."), cwd=tmp_path)
    assert pd.read_csv(tmp_path / "results/atd/tables/your_trajectories.csv").at[0, "spl"] == 6 / 12


def test_a_dry_run_reads_the_users_files(corridor, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    command = ["run", "atd", "--dry-run", *flags(trajectories="t.json", episodes="e.json", graphs=".")]
    for route, status in ("abc", 0), ("ac", 2):
        corridor(("1_0", route))
        assert cli.main(command) == status
    assert "jumps from a to c" in capsys.readouterr().err


def test_matterports_terms_come_before_its_files(tmp_path, fresh_home, monkeypatch):
    monkeypatch.setenv("REPLICATA_MIRROR", str(tmp_path))
    said = call("replicata", "fetch", "atd", "--profile", "cpu", cwd=tmp_path).stderr
    assert said.index("non-commercial academic use") < said.index("Cannot get")

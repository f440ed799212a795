"""Scoring val unseen's 2,349 trajectories, and multiples of them, beside a plain networkx scorer."""

import json
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import networkx as nx

from replicata.data import fetch
from replicata.papers.atd import score
from replicata.papers.atd.buildings import read_building
from replicata.papers.atd.world import SPLIT_FILES, UNSEEN, released_graph

ORACLE = "peteanderson80/Matterport3DSimulator/web/app/val_unseen_shortest_agent.json"


def with_networkx(episodes: Path, trajectories: Path, graphs: Path) -> float:
    """SPL alone, with no checks and no nDTW."""
    paths, distances, total = {str(each["path_id"]): each for each in json.loads(episodes.read_text())}, {}, []
    for scan in {each["scan"] for each in paths.values()}:
        building = read_building(graphs / f"{scan}_connectivity.json")
        graph = nx.from_numpy_array(building.distances * building.joined, nodelist=building.names)
        distances[scan] = dict(nx.all_pairs_dijkstra_path_length(graph))
    for each in json.loads(trajectories.read_text()):
        episode, route = paths[each["instr_id"].rpartition("_")[0]], [step[0] for step in each["trajectory"]]
        d, goal = distances[episode["scan"]], episode["path"][-1]
        total.append(
            (d[route[-1]][goal] < 3)
            * d[route[0]][goal]
            / max(d[route[0]][goal], sum(d[a][b] for a, b in pairwise(route)))
        )
    return sum(total) / len(total)


def main() -> None:
    episodes, trajectories = (json.loads(fetch(key).read_text()) for key in (SPLIT_FILES[UNSEEN], ORACLE))
    [graphs] = {released_graph(scan).parent for scan in {each["scan"] for each in episodes}}
    with tempfile.TemporaryDirectory() as folder:
        files = Path(folder, "episodes.json"), Path(folder, "trajectories.json")
        for copies in (1, 4, 16):
            for file, records, key in zip(files, (episodes, trajectories), ("path_id", "instr_id"), strict=True):
                file.write_text(
                    json.dumps([each | {key: f"{n}-{each[key]}"} for n in range(copies) for each in records])
                )
            seconds = []
            for scorer in score, with_networkx:
                start = time.process_time()
                scorer(*files, graphs)
                seconds.append(time.process_time() - start)
            print(
                f"{copies * len(trajectories):,} trajectories: {seconds[0]:.2f} s; networkx {seconds[1]:.2f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()

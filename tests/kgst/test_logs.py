"""However a log is written, a rule that it breaks never holds."""

import numpy as np
import pandas as pd
import pytest

from replicata import InputError
from replicata.papers.kgst import check, parse, robustness
from replicata.papers.kgst.checking import verdict_of
from replicata.papers.kgst.logs import Timing, read_traces
from replicata.papers.kgst.pairs import read_pairs

RULE = "always [0:1] (x < 5)"
STEPS = range(12)
X = [9 if step == 5 else 1 for step in STEPS]


def log_text(header, spelt):
    """A log at 10 Hz, whose x is 9 at 0.5 s and 1 elsewhere."""
    return "\n".join([header, *(f"{spelt(step)},{X[step]}" for step in STEPS)])


@pytest.fixture
def checked(tmp_path):
    def check_file(text, rule=RULE, **timing):
        (path := tmp_path / "log.csv").write_text(text, encoding="utf-8")
        log = read_traces(path, Timing(**timing), [parse(rule)])
        found = verdict_of(parse(rule), log)
        return found.verdict, found.time and round(found.time - log.clock.times[0], 5)

    return check_file


def seconds(step):
    return step / 10


SECONDS = [
    "time",
    "Time (s)",
    "timestamps",
    "time_s",
    "t",
    "T",
    "TIME [sec]",
    "Elapsed time",
    "sim_time",
    "Zeit",
    "时间",
]


@pytest.mark.parametrize(
    ("header", "spelt"),
    [
        *((f"{name},x", seconds) for name in [*SECONDS, "seconds", "# time", "simTime", "Time/s"]),
        *((f"{name},x", lambda step: 100 * step) for name in ["time_ms", "Time (msec)", "millis", "t [ms]"]),
        ("TimeUS,x", lambda step: 123_456_789 + 100_000 * step),
        ("TIME,X", seconds),
        ("time,x", lambda step: 1_700_000_000_000 + 100 * step),
        ("timestamp,x", lambda step: 1_700_000_000_000_000 + 100_000 * step),
        ("%time,x", lambda step: 1_700_000_000_000_000_000 + 100_000_000 * step),
        ("stamp,x", lambda step: f"{1.7e9 + step / 10:.1f}"),
        ("Time,x\ns,km/h", seconds),
        ("Time,x\n[ms],", lambda step: 100 * step),
        ("t,x\nms,km/h", lambda step: 500 + 100 * step),
        ("Time,x", lambda step: f"{step / 10} sec"),
        ("Time,x", lambda step: f"12:30:{step / 10:06.3f}"),
        ("Time,x", lambda step: f"30:{step / 10:04.1f}"),
        ("Time,x", lambda step: pd.Timedelta(milliseconds=100 * step)),
        ("when,x", lambda step: f"2025-05-26T12:30:{step / 10:06.3f}Z"),
        ("timestamp,time_ms,x", lambda step: f"{1_700_000_000 + step // 10},{100 * step}"),
        ("time,lap_time,note,x", lambda step: f"{step / 10},{step},{'ok' if step else 3}"),
    ],
)
def test_a_verdict_does_not_depend_on_how_time_is_written(checked, header, spelt):
    assert checked(log_text(header, spelt)) == ("fails", 0.5)


@pytest.mark.parametrize(
    ("header", "spelt", "timing"),
    [
        ("clk,x", seconds, {"column": "CLK"}),
        (",x", seconds, {"column": "index"}),
        ("T,x", lambda step: 20 + step / 10, {"column": "T"}),
        ("tick_ms,x", lambda step: 100 * step, {"column": "tick_ms"}),
        ("Time (ticks),x", lambda step: 100 * step, {"column": "Time (ticks)", "unit": "ms"}),
        ("time,x", lambda step: 100 * step, {"unit": "ms"}),
        ("timestamp,x", lambda step: 1_234_567_890 + 100_000 * step, {"unit": "us"}),
        ("time,x", lambda step: 45505 + step / 864_000, {"unit": "d"}),
        ("sim_time,wall_time,x", lambda step: f"{step / 10},{step * 2}", {"column": "sim_time"}),
    ],
)
def test_an_unclear_time_is_refused_until_it_is_named(checked, header, spelt, timing):
    with pytest.raises(InputError, match="time_column" if "column" in timing else "time_unit"):
        checked(log_text(header, spelt))
    assert checked(log_text(header, spelt), **timing) == ("fails", 0.5)


@pytest.mark.parametrize("spelt", [lambda step: step // 4, lambda step: step % 8 / 10, lambda step: 2 - step / 10])
def test_a_coarse_reset_or_reversed_clock_is_not_passed_over(checked, spelt):
    with pytest.raises(InputError, match="'clk' may be"):
        checked(log_text("clk,x", spelt))
    with pytest.raises(InputError, match="does not rise|may be"):
        checked(log_text("t,x", spelt))


def test_rows_are_counted_where_nothing_else_can_be_meant(checked):
    assert checked(log_text("clk,x", seconds), column="rows") == ("holds", None)
    assert checked(log_text("clk,x", seconds), "always (x < 5)") == ("fails", 5)
    assert checked(log_text("frame,x", lambda step: 7 + step), "always [0:5] (x < 5)") == ("fails", 5)
    assert checked("T,y\n20,1\n22,0\n30,1\n", "always [0:2] (T < 25)") == ("fails", 2)


@pytest.mark.parametrize(
    ("text", "rule", "expected"),
    [
        ("time,x,y\n0,1,\n1,,7\n2,,\n", "always (y > 5 -> x > 5)", ("fails", 1)),
        ("time,x,y\n0,1,\n1,,7\n2,,\n", "always (x < 5)", ("holds", None)),
        ("time,x,y\n0,1,\n1,,7\n2,,\n", "always (y > 5)", ("undecided", 0)),
        ("time,x\n0,1\n1,NaN\n2,1\n", "always (not (x > 5))", ("undecided", 1)),
        ("time,gear\n0,\n1,park\n", "always (gear != reverse)", ("undecided", 0)),
        ("time,gear,v\n0,reverse,1\n1,Reverse ,9\n", "always (gear == reverse -> v < 5)", ("fails", 1)),
        ("TIME,GEAR\n0,PARK\n1,IN MOTION\n", "always (gear != in_motion)", ("fails", 1)),
        ("time,gear\n0,park\n1,Reverse.\n", "always (gear != reverse)", ("fails", 1)),
        ("time,gear\n0,b'park'\n1,b'reverse'\n", "always (reverse != gear)", ("fails", 1)),
        ("time,gear,Reverse\n0,park,0\n1,reverse,0\n", "always (gear != reverse)", ("fails", 1)),
        ("time,is,wanted\n0,on,off\n1,on,ON\n", "always (is != wanted)", ("fails", 1)),
        ("time,gear\n0,park\n1,reverse\n", "always (gear != revers)", ("undecided", 1)),
        ("time,door\n0,unlocked\n1,unlocked\n", "always (door != locked)", ("holds", None)),
        ("time,v,V\n0,1,1\n1,1,9\n", "always (V < 5 and v < 5)", ("fails", 1)),
        ("time_ms,x\n0,1\n600,9\n", "always (time_ms > 500 -> x < 5)", ("fails", 0.6)),
        ("Date,Time,x\n2025-05-26,10:00:00,1\n2025-05-27,10:00:01,9\n", "F [0:5] (x > 5)", ("fails", 0)),
        ("\ufeffDrive\r\n\r\nTIME;x\r\n0;1,5\r\n;\r\n0,5;-2\r\n", "always (x == 1.5)", ("fails", 0.5)),
    ],
)
def test_signals_as_they_are_logged(checked, text, rule, expected):
    assert checked(text, rule) == expected


@pytest.mark.parametrize(
    ("text", "rule", "message"),
    [
        ("time,x\n0,1\n1,1\n2,1\n2,1", RULE, "time does not rise in row 5"),
        ("time,x\n0,1\n,9\n2,1", RULE, "time is empty in row 3"),
        ("x,y\n1,2\nn/a,3", RULE, "x is not a finite number in row 3"),
        ("x;y\n1,250;2", RULE, "decimals or thousands"),
        ("time,x,x\n0,1,9\n1,1,9", RULE, "columns are named 'x'"),
        ("time,x\n0 sec,high\n1 sec,1\n2 sec,1", RULE, "x is not a finite number in row 2"),
        ("time,y,time.1,x\n0,1,0,1\n2,1,0.5,9\n4,1,,", RULE, "time.1 is empty in row 4"),
        ("sim_time,x,time\n0,1,0\n0.5,9,2\n1,1,4", RULE, "disagree"),
        ("dt,x\n0.1,1\n0.1,1\n0.1,9", RULE, "'dt' may be"),
        ("Time (h),x\n0,1\n1,9\n2,1", RULE, "Give the bounds a unit"),
        ("time_ms,x\n0,1\n400,1\n800,9", "eventually [0:500] (x > 5)", "Give the bounds a unit"),
        ("time,x\n45505.5,1\n45505.51,1\n45505.52,9", "eventually [0:900] (x > 5)", "time_unit"),
        ("time,error\n0,0\n1,-1", "always (not error)", "error != 0"),
    ],
)
def test_faulty_logs(checked, text, rule, message):
    with pytest.raises(InputError, match=message):
        checked(text, rule)


DRIVE = pd.DataFrame({"time": [0, 0.5, 1, 1.5, 2], "speed": [10, 10, 10, 99, 10]})
AFTER = pd.to_timedelta(DRIVE["time"].to_numpy(), unit="s")


@pytest.mark.parametrize(
    "table",
    [
        DRIVE,
        DRIVE.to_dict("list"),
        DRIVE.astype(str),
        DRIVE.convert_dtypes(),
        DRIVE.rename(columns=str.upper),
        DRIVE.set_index("time"),
        DRIVE.set_index("time").rename_axis(None),
        DRIVE.assign(car="a").set_index(["car", "time"]),
        DRIVE[["speed"]].set_axis(AFTER),
        DRIVE[["speed"]].set_axis(pd.Timestamp("2025-05-26", tz="CET") + AFTER),
        DRIVE.assign(time=1_700_000_000_000 + 500 * np.arange(5)),
        {"speed": DRIVE.set_index("time")["speed"]},
    ],
)
def test_a_tables_intervals_count_its_time(table):
    rule = "always [0:2] (speed < 50)"
    assert robustness(rule, table)[0] == 50 - 99 and check(rule, table).verdict == "fails"
    assert robustness(rule, table, times="rows")[0] == 50 - 10


def test_an_unknown_clock_is_refused_in_python_too():
    table = DRIVE.rename(columns={"time": "clk"})
    for signals in table, table.to_dict("list"), table[["speed"]].set_axis(range(0, 2500, 500)):
        with pytest.raises(InputError, match="may be"):
            check("always [0:2] (speed < 50)", signals)
    assert check("always [0:2] (speed < 50)", table, times="clk")[:2] == ("fails", 1.5)


def test_only_deepstls_files_have_spelt_out_names(tmp_path):
    (path := tmp_path / "p.csv").write_text("STL,English,Type\nG a > 1,G a is over 1,immediate_response\n")
    assert read_pairs(path)["tree"].tolist() == [parse("Ga > 1")]
    path.write_text("STL,English\nG a > 1,a stays over 1\n")
    assert read_pairs(path)["tree"].tolist() == [parse("always (a > 1)")]

"""Batches in real processes: killed, resumed, and spread over a real local cluster."""

import json
import os
import signal
import socket
import subprocess
import sys
import time

import pytest

import pipeline
from pipeline.app import cluster

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="POSIX signals and terminals")

COUNT = 400
RECORDS = [json.dumps({"id": at, "text": f"The inn, which has {at + 2} rooms, closed."}) + "\n" for at in range(COUNT)]
COMMAND = ["split", "--jsonl", "in.jsonl", "--output", "out.jsonl"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.jsonl").write_text("".join(RECORDS))
    return tmp_path


def is_complete(path, count=COUNT):
    results = [json.loads(line) for line in path.read_text().splitlines()]
    return [(r["id"], f"has {r['id'] + 2} rooms." in r["text"]) for r in results] == [(at, True) for at in range(count)]


def start(*more, **options):
    return subprocess.Popen([sys.executable, "-m", "pipeline", *COMMAND, *more], **options)


def wait_for_output(process, path):
    while not (path.exists() and path.stat().st_size):
        assert process.poll() is None
        time.sleep(0.01)


def test_a_killed_run_goes_on_where_it_stopped(sentalg, folder):
    with start("--jobs", "2") as process:
        wait_for_output(process, part := folder / "out.jsonl.part")
        assert "another run is writing" in sentalg(*COMMAND, "--resume")[2]
        process.kill()
    assert not (folder / "out.jsonl").exists()
    part.write_bytes(part.read_bytes() + b'{"id": 9, "cut')
    assert "other input or options" in sentalg(*COMMAND, "--resume", "--max-words", "5")[2]
    code, _, err = sentalg(*COMMAND, "--resume")
    assert code == 0 and err.startswith("going on after") and is_complete(folder / "out.jsonl")
    assert sorted(os.listdir()) == ["in.jsonl", "out.jsonl"]
    assert sentalg(*COMMAND, "--resume")[0] == 0 and is_complete(folder / "out.jsonl")


def test_without_resume_a_run_starts_afresh(sentalg, folder):
    (folder / "in.jsonl").write_text("".join(RECORDS[:2]))
    (folder / "out.jsonl.part").write_text("old\n")
    assert sentalg(*COMMAND)[0] == 0 and is_complete(folder / "out.jsonl", 2)


def test_ctrl_c_leaves_nothing_under_the_final_name(folder):
    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with start("--jobs", "2", stderr=subprocess.PIPE, preexec_fn=hear_ctrl_c, start_new_session=True) as process:
        wait_for_output(process, folder / "out.jsonl.part")
        os.killpg(process.pid, signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"sentalg: interrupted\n")
    assert not (folder / "out.jsonl").exists()


def test_a_full_disk_keeps_what_was_written(sentalg, folder):
    import resource

    (folder / "in.jsonl").write_text("".join(RECORDS[:30]))
    (folder / "page.html").write_text("old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (5000, limits[1]))
    try:
        batch, page = sentalg(*COMMAND), sentalg("split", "-t", "Ann sang.", "--html", "page.html")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [(code, "can't write" in err) for code, _, err in (batch, page)] == [(2, True)] * 2
    assert not (folder / "out.jsonl").exists() and (folder / "page.html").read_text() == "old"
    assert sentalg(*COMMAND, "--resume")[0] == 0 and is_complete(folder / "out.jsonl", 30)


def test_a_terminal_gets_a_progress_bar(sentalg, folder, monkeypatch):
    (folder / "in.jsonl").write_text("".join(RECORDS[:3]))
    reader, terminal = os.openpty()
    with open(terminal, "w") as stream:
        monkeypatch.setattr(sys, "stderr", stream)
        assert sentalg(*COMMAND)[0] == 0
        assert b"3/3" in os.read(reader, 10_000)
    os.close(reader)


def test_a_cluster_loses_no_record_when_a_worker_is_killed(folder):
    from distributed import Client, LocalCluster

    settings = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(**settings, memory_limit=0, silence_logs=50) as local, Client(local) as client:
        workers = client.run(os.getpid)
        with start("--scheduler", local.scheduler_address) as process:
            wait_for_output(process, folder / "out.jsonl.part")
            busy = next(address for address, tasks in client.processing().items() if tasks)
            os.kill(workers[busy], signal.SIGKILL)
            assert process.wait() == 0
    assert is_complete(folder / "out.jsonl")


def test_an_absent_scheduler_is_named(context, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(pipeline.ResourceError, match="can't reach a Dask scheduler"):
            list(pipeline.Pipeline(context, rebuild=dict).pipe("split", ["Ann sang."], scheduler=address))

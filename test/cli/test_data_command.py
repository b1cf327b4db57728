import io
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from frame_parser_ros.cli.main import main
from frame_parser_ros.corpora import download


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


HURIC = zipped({"huric-master/en/S4R/1.hrc": "<huricExample/>", "huric-master/LICENSE": "text"})
BODIES = {
    "/huric": HURIC,
    "/cut": HURIC,
    "/stalls": HURIC,
    "/framenet": zipped({"framenet_v17/luIndex.xml": "<luIndex/>"}),
    "/page": b"<html>Sign in to this network</html>",
    "/escapes": zipped({"../../outside.txt": "x", "en/1.hrc": "<huricExample/>"}),
    "/swells": zipped({"huric/1.hrc": "x" * 100_000}),
}


class Publisher(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.set()
        if self.path not in BODIES:
            self.send_error(404)
            return
        body = BODIES[self.path]
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:50] if self.path in ("/cut", "/stalls") else body)
        if self.path == "/stalls":
            self.rfile.read()

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(monkeypatch):
    """Stands in for both publishers, so that no test can reach the real ones."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Publisher) as server:
        server.asked = threading.Event()
        server.address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        for name in download.ARCHIVES:
            monkeypatch.setitem(download.ARCHIVES, name, f"{server.address}/{name}")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def data(folder, *arguments):
    return main(["data", "--data", str(folder), *arguments])


def test_downloads_name_the_licence_show_progress_and_are_then_listed(tmp_path, capsys):
    assert data(tmp_path, "HuRIC", "framenet") == 0
    shown = capsys.readouterr()
    assert "Apache-2.0" in shown.out and "CC BY 3.0" in shown.out
    assert "downloading" in shown.err and "100%" in shown.err
    assert (tmp_path / "huric-2.1/en/S4R/1.hrc").read_text() == "<huricExample/>"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["framenet-1.7", "huric-2.1"]
    data(tmp_path)
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines() if " present " in line] == [
        "huric",
        "framenet",
    ]


def test_an_archive_made_on_a_mac_is_installed(tmp_path):
    (tmp_path / "copy.zip").write_bytes(zipped({"fndata/luIndex.xml": "<luIndex/>", "__MACOSX/._fndata": "x"}))
    assert data(tmp_path, "framenet", "--from", str(tmp_path / "copy.zip")) == 0
    assert (tmp_path / "framenet-1.7/luIndex.xml").is_file()


def test_a_corpus_that_is_present_is_not_fetched_again(tmp_path, server):
    (tmp_path / "copy.zip").write_bytes(HURIC)
    assert data(tmp_path, "huric", "--from", str(tmp_path / "copy.zip")) == 0
    assert data(tmp_path, "huric") == 0
    assert not server.asked.is_set()


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/cut", "broke after 50"),
        ("/gone", "404"),
        ("/page", "not a zip file"),
        ("/framenet", "has no *.hrc"),
        ("/swells", "larger than the limit"),
    ],
)
def test_a_failed_download_says_why_and_leaves_nothing(tmp_path, server, capsys, monkeypatch, path, cause):
    monkeypatch.setattr(download, "MAX_BYTES", 50_000)
    assert data(tmp_path, "huric", "--from", server.address + path) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_killed_download_leaves_nothing(tmp_path, server):
    arguments = ["data", "huric", "--data", str(tmp_path), "--from", f"{server.address}/stalls"]
    with subprocess.Popen([sys.executable, "-m", "frame_parser_ros.cli", *arguments]) as process:
        asked = server.asked.wait(60)
        process.kill()
    assert asked
    assert not list(tmp_path.iterdir())


def test_an_archive_writes_nothing_outside_its_corpus(tmp_path, server):
    assert data(tmp_path / "data", "huric", "--from", f"{server.address}/escapes") == 0
    assert list(tmp_path.rglob("outside.txt")) == [tmp_path / "data/huric-2.1/outside.txt"]


def test_the_users_own_files_are_not_overwritten(tmp_path, capsys):
    (tmp_path / "huric-2.1").mkdir()
    (tmp_path / "huric-2.1/notes.txt").write_text("mine")
    assert data(tmp_path, "huric") == 2
    assert "in the way" in capsys.readouterr().err


def test_a_corpus_that_cannot_be_downloaded_gets_directions(tmp_path, capsys):
    assert data(tmp_path, "glove") == 2
    assert "nlp.stanford.edu" in capsys.readouterr().err

import asyncio
import gzip
import os
import stat
import subprocess
import sys
import threading

import pytest
from waiting import eventually

from crossflux import Flux, Mono, Schedulers, Sinks
from crossflux.io import Files

LINES = ["first é", "", "€ \U0001f600", "last"]
TEXT = "\n".join(LINES)


def lines(path, **options):
    return Files.lines(path, **options).collect_list().block()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file.txt"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("last", ["", "\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_a_file_gives_the_same_lines_however_it_was_saved(path, ending, last, encoding):
    mark = "\ufeff" if "16" in encoding else ""
    path.write_bytes((mark + TEXT + last).replace("\n", ending).encode(encoding))
    assert lines(path) == LINES


@pytest.mark.parametrize("before", range(65532, 65537))
def test_a_character_or_a_line_end_may_straddle_two_chunks(path, before):
    path.write_bytes(("x" * before + "€\r\ny\r\n").encode())
    assert lines(path) == ["x" * before + "€", "y"]


@pytest.mark.parametrize(
    ("content", "expected"), [(b"", []), (b"\n", [""]), (b"\xef\xbb\xbf", []), (b"a\n\n", ["a", ""])]
)
def test_empty_lines_count_and_an_empty_file_has_none(path, content, expected):
    path.write_bytes(content)
    assert lines(path) == expected


def test_another_encoding_is_given_by_its_label(path):
    path.write_bytes(b"caf\xe9")
    assert lines(path, encoding="latin-1") == lines(path, encoding="cp1252") == ["café"]
    with pytest.raises(ValueError, match='encoding "klingon" is unknown'):
        lines(path, encoding="klingon")


@pytest.mark.parametrize(
    ("bad", "error"), [(b"\xff\nmore", UnicodeError), (b"\xe2\x82", UnicodeError), (b"y" * 99, OverflowError)]
)
def test_a_bad_line_is_named_and_those_before_it_come_first(path, bad, error):
    path.write_bytes(b"fine\n" * 30_000 + bad)
    seen = []
    with pytest.raises(error, match=f"{path}, line 30001 is"):
        Files.lines(path, max_line_length=50).do_on_next(seen.append).block_last()
    assert seen == ["fine"] * 30_000


def test_a_line_over_the_limit_is_refused_wherever_it_ends(path):
    path.write_text("ab\nabcd\nab\n")
    assert lines(path, max_line_length=4) == ["ab", "abcd", "ab"]
    assert Files.lines(path, max_line_length=3).on_error_return("!").collect_list().block() == ["ab", "!"]
    with pytest.raises(OverflowError, match="/dev/zero, line 1 is over the limit of 1000000 bytes"):
        lines("/dev/zero", max_line_length=1_000_000)


def test_the_errors_of_the_system_keep_their_class(tmp_path):
    with pytest.raises(FileNotFoundError, match="cannot read .*missing"):
        lines(tmp_path / "missing")
    with pytest.raises(IsADirectoryError):
        Files.read(tmp_path).block_last()
    with pytest.raises(FileNotFoundError, match="cannot write"):
        Files.write(tmp_path / "no" / "folder", "text").block()
    with pytest.raises(OSError, match="No space left"):
        Files.write("/dev/full", Flux.just("text")).block()


def test_gzip_follows_the_name_for_lines_and_the_option_for_bytes(tmp_path):
    packed = tmp_path / "log.gz"
    assert Files.write_lines(packed, Flux.from_iterable(LINES)).block() == len(TEXT.encode()) + 1
    whole = packed.read_bytes()
    assert gzip.decompress(whole).decode() == TEXT + "\n"
    packed.write_bytes(whole * 2)
    assert lines(packed) == LINES * 2
    assert Files.read(packed).block_last() == whole * 2
    assert b"".join(Files.read(packed, gzip=True).to_iterable()).decode() == (TEXT + "\n") * 2
    packed.write_bytes(whole[:-5])
    with pytest.raises(OSError, match="cannot read .*log.gz"):
        lines(packed)


def test_a_write_that_fails_or_is_cancelled_leaves_the_old_file(path):
    path.write_text("old")
    error = KeyError("own")
    with pytest.raises(KeyError) as caught:
        Files.write(path, Flux.just("new").concat_with(Mono.error(error))).block()
    assert caught.value is error
    with pytest.raises(TypeError, match="must be a str or bytes, but got int"):
        Files.write(path, Flux.just("new", 1)).block()
    cancelled = threading.Event()
    with Files.write(path, Flux.just("new").concat_with(Flux.never()).do_on_cancel(cancelled.set)).subscribe():
        eventually(lambda: any(draft.read_text() == "new" for draft in path.parent.glob(".crossflux-*")))
    eventually(lambda: cancelled.is_set() and [*path.parent.iterdir()] == [path])
    assert path.read_text() == "old"


def test_a_write_keeps_the_mode_follows_a_link_and_may_read_its_own_file(path):
    path.write_text("a\nb\n" * 100_000)
    path.chmod(0o640)
    (link := path.with_name("link")).symlink_to(path)
    Files.write_lines(link, Files.lines(link).map(str.upper)).block()
    assert (link.is_symlink(), stat.S_IMODE(path.stat().st_mode)) == (True, 0o640)
    assert path.read_text() == "A\nB\n" * 100_000


def test_a_slow_reader_or_writer_holds_its_source_back(path):
    os.mkfifo(path)
    made = []
    with (
        Files.write(
            path, Flux.range(0, 10**9).do_on_next(made.append).map(lambda _: "x" * 9_999 + "\n")
        ).subscribe(None, id),
        Files.lines(path).to_iterable(prefetch=1) as reader,
    ):
        assert len([next(reader) for _ in range(500)]) == 500
        assert len(made) < 600


def append(path, content):
    with path.open("ab") as file:
        file.write(content)


def test_following_goes_on_across_each_kind_of_rotation(path):
    path.write_text("one\ntw")
    with Files.follow(path).timeout(60).to_iterable() as followed:
        assert next(followed) == "one"
        append(path, b"o\n")
        assert next(followed) == "two"

        old = path.rename(path.with_suffix(".1"))
        path.touch()
        append(old, b"late\nunfinished")
        assert next(followed) == "late"
        append(path, "new\n".encode("utf-16"))
        assert [next(followed), next(followed)] == ["unfinished", "new"]

        path.write_text("emptied, and longer than before\n")
        assert next(followed) == "emptied, and longer than before"
        path.unlink()
        path.write_text("again\n")
        assert next(followed) == "again"


def test_following_from_the_end_skips_what_is_there_and_heeds_its_mark(path):
    path.write_text("old\n", "utf-16")
    seen = Sinks.many().replay().all()
    with Files.follow(path, from_end=True).subscribe(seen.emit_next):
        heard = seen.as_flux().next().to_future()
        eventually(lambda: append(path, "new\n".encode("utf-16-le")) or heard.done())
    assert heard.result() == "new"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("before", ["", "old\r", "old\n" * 50_000], ids=len)
def test_following_from_the_end_begins_with_the_whole_of_an_unfinished_line(path, before, encoding):
    whole = (before + "x" * 70_000 + "é").encode(encoding)
    path.write_bytes(whole[:-1])
    # Only all of it is over this limit, and no race with a writer is needed to show that.
    with pytest.raises(Exception, match="line 1 is over the limit"):
        Files.follow(path, from_end=True, max_line_length=69_999).block_first(60)


def test_a_generator_is_not_written_again_as_an_empty_file(path):
    path.write_text("old")
    with pytest.raises(RuntimeError, match="a generator can be sent only once"):
        Files.write(path, (str(1 / n) for n in (1, 0))).retry(1).block()
    assert path.read_text() == "old"


def test_standard_output_is_written_in_place(path):
    path.write_text("before\n")
    script = "from crossflux.io import Files; Files.write('/dev/stdout', 'ours,').block(); print('after')"
    with path.open("a") as file:
        subprocess.run([sys.executable, "-c", script], stdout=file, check=True)
    assert lines(path) == ["before", "ours,after"]


def test_every_thread_of_the_worker_pool_may_wait_for_a_file(path):
    path.write_text("one")
    queued, count = threading.Event(), 10 * os.cpu_count() + 1
    reading = Mono.from_callable(lambda: (queued.wait(), lines(path))).subscribe_on(Schedulers.bounded_elastic())
    results = [reading.to_future() for _ in range(count)]
    queued.set()
    assert [result.result(60) for result in results] == [(True, ["one"])] * count


def test_gzip_that_is_cut_off_is_no_error_of_a_connection(path):
    path.write_bytes(gzip.compress(b"text")[:-5])
    with pytest.raises(OSError, match="the gzip data ends too early") as caught:
        lines(path, gzip=True)
    assert type(caught.value) is OSError


def test_the_close_of_an_asyncio_loop_cancels_what_waits(path):
    path.write_text("")
    ends = []

    async def main():
        for stream in (Files.follow(path), Files.write(path, Flux.never())):
            stream.do_finally(ends.append).subscribe()

    asyncio.run(main())
    assert len(ends) == 2
    eventually(lambda: list(path.parent.iterdir()) == [path])

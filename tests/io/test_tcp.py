import socket
import struct

import pytest
from waiting import eventually, settled
from wires import connect, drain

from crossflux import Flux, Mono
from crossflux.io import TcpClient, TcpServer


@pytest.fixture
def pair():
    """A connection of ours, and the plain socket at its other end."""
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        TcpClient.connect(*listener.getsockname()).block() as ours,
        listener.accept()[0] as theirs,
    ):
        theirs.settimeout(60)
        yield ours, theirs


def test_tcp_has_tls_lines_and_several_sends(serve, tls):
    server = serve(
        lambda it: it.send(it.lines().map(lambda line: line.upper() + "\n")), TcpServer, cert=tls.cert, key=tls.key
    )
    with TcpClient.connect("localhost", server.port, ca=tls.ca).block() as connection:
        assert connection.remote_address == ("127.0.0.1", server.port)
        Mono.when(connection.send("one\r\n"), connection.send(b"two")).then(connection.close_outbound()).block()
        assert connection.lines().collect_list().block() == ["ONE", "TWO"]
        with pytest.raises(RuntimeError, match="can be read only once"):
            connection.inbound.block_last()
    with pytest.raises(RuntimeError, match="has been closed"):
        connection.send("more").block()
    with pytest.raises(OSError, match="invalid peer certificate: UnknownIssuer"):
        TcpClient.connect("localhost", server.port, tls=True).block()


def test_a_tcp_handler_that_fails_resets_and_is_reported(serve):
    server = serve(lambda it: it.send(it.lines(max_line_length=3)), TcpServer)
    with connect(server.port, b"long line") as connection, pytest.raises(ConnectionResetError):
        drain(connection)
    eventually(lambda: "line 1 is over the limit of 3 bytes" in str(server.errors))


@pytest.mark.parametrize("is_sending", [False, True])
def test_a_tcp_peer_that_stalls_stops_the_source_and_one_that_leaves_cancels_it_quietly(serve, is_sending):
    made, ends = [], []
    source = Flux.range(0, 10**9 if is_sending else 1).do_on_next(made.append).map(lambda _: b"x" * 10_000)
    server = serve(lambda it: it.send(source.concat_with(Flux.never()).do_finally(ends.append)), TcpServer)
    with connect(server.port) as connection:
        connection.recv(1)
        assert settled(lambda: len(made)) < 2000
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    eventually(lambda: ends)
    server.close().block(60)
    assert server.errors == []


def test_sends_go_out_in_the_order_of_their_subscriptions(pair):
    ours, theirs = pair
    for number in range(200):
        ours.send(f"{number},").subscribe()
    ours.close_outbound().subscribe()
    assert drain(theirs).decode() == "".join(f"{number}," for number in range(200))


def test_a_reset_fails_the_input_though_a_send_has_seen_it_first(pair):
    ours, theirs = pair
    theirs.sendall(b"one\ntw")
    theirs.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    theirs.close()
    with pytest.raises(ConnectionError):
        ours.send(Flux.just("x").repeat()).block()
    with pytest.raises(ConnectionError):
        ours.lines().block_last()


def test_a_send_that_fails_fails_the_input(pair):
    ours, _ = pair
    with pytest.raises(KeyError):
        ours.send(Flux.error(KeyError())).block()
    with pytest.raises(ConnectionError):
        ours.inbound.block_last()


def test_a_cancel_in_the_middle_of_an_element_resets(pair):
    ours, theirs = pair
    with ours.send(b"x" * 50_000_000).subscribe():
        theirs.recv(1)
    with pytest.raises(RuntimeError, match="has been closed"):
        ours.send("next").block()
    with pytest.raises(ConnectionResetError):
        drain(theirs)


def test_an_async_handler_may_give_the_stream_that_is_its_work(serve):
    async def handler(connection):
        return connection.lines().take(1).concat_map(connection.send)

    with connect(serve(handler, TcpServer).port, b"hello\n") as connection:
        assert drain(connection) == b"hello"

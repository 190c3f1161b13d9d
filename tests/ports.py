"""A port for a program that must be told its port before it starts."""

import socket


def free_port():
    """A closed connection lingers on it for a minute, so the system gives it to no other test meanwhile."""
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection(listener.getsockname()):
        listener.accept()[0].close()
        return listener.getsockname()[1]

"""By which names and addresses the server may be reached."""

import ipaddress
import re
import socket
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from boopuff.core.errors import BoopuffError
from boopuff.core.parsing.words import quote

_HOST = re.compile(r"(?P<name>[a-z0-9._-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")
_PATH = re.compile(r"[\w.~%/-]*", re.ASCII)
LOOPBACK = ("127.0.0.1", "localhost", "[::1]", "::1")
#: Adapters of containers, virtual machines and tunnels, which a phone at home cannot reach.
_VIRTUAL = re.compile(r"docker|^br-|^bridge|veth|vir[bt]|vbox|vmnet|vmware|^u?tun|^tap|^wg|tailscale", re.I)


@dataclass(frozen=True)
class Addresses:
    port: int
    lan: bool = False
    #: As `read_public_url` gives it.
    public_url: str | None = None

    @property
    def local_url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def allows_host(self, host: str) -> bool:
        """A name that is not ours may be another site's, pointed here. An address cannot be."""
        match = _HOST.fullmatch(host)
        return match is not None and (match["name"] in self._names or (self.lan and _is_ip(match["name"])))

    def allows_origin(self, origin: str, host: str) -> bool:
        """Only our own page: the public one, or the one at the very host that was asked."""
        if self.public_url:
            public = urlsplit(self.public_url)
            if origin == f"{public.scheme}://{public.netloc}":
                return True
            if host == public.netloc:
                return False
        return origin == f"http://{host}"

    def shared_url(self, host: str = "localhost") -> str | None:
        """The address for other devices, if they have one. `host` is how the asking device came here."""
        if self.public_url or not self.lan:
            return self.public_url
        if (match := _HOST.fullmatch(host)) and match["name"] not in LOOPBACK and _is_ip(match["name"]):
            return f"http://{host}"
        return next((f"http://{address}:{self.port}" for address in home_addresses()), None)

    @cached_property
    def _names(self) -> set[str]:
        names = {*LOOPBACK}
        if self.lan:
            own = socket.gethostname().lower()
            names |= {own, f"{own.partition('.')[0]}.local"}
        if self.public_url and (match := _HOST.fullmatch(urlsplit(self.public_url).netloc)):
            names.add(match["name"])
        return names


def read_public_url(text: str) -> str:
    """The address as a browser writes it: lower case, with no default port and no last slash."""
    try:
        url = urlsplit(text.strip())
        host = url.netloc.encode("idna").decode().lower()
        host = host.removesuffix({"http": ":80", "https": ":443"}[url.scheme])
        if (
            _HOST.fullmatch(host)
            and url.port != 0
            and _PATH.fullmatch(url.path)
            and not url.query + url.fragment
        ):
            return f"{url.scheme}://{host}{url.path.rstrip('/')}"
    except (KeyError, ValueError):
        pass
    raise BoopuffError(
        "bad_public_url",
        f"The public address {quote(text)} cannot be used. Write it like https://games.example.org.",
    )


def home_addresses() -> list[str]:
    """This computer's addresses, the likeliest first. They are read from its adapters; nothing is sent."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        for ip in (ipaddress.ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not ip.is_loopback and not ip.is_link_local:
                virtual = bool(_VIRTUAL.search(adapter.nice_name))
                found.append((virtual, not ip.is_private, not str(ip).startswith("192.168."), str(ip)))
    return [address for *_, address in sorted(found)]


def _is_ip(name: str) -> bool:
    try:
        ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True

from ipaddress import ip_network

from django.http import HttpRequest

from games.players.addresses import household


def client_address(request: HttpRequest) -> str | None:
    """What failed logins are counted against. Behind the proxy, it is still the client's."""
    try:
        return str(ip_network(household(request.META.get("REMOTE_ADDR", ""))).network_address)
    except ValueError:
        return None

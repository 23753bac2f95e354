from ipaddress import ip_network

from django.http import HttpRequest

from games.players.addresses import household


def client_address(request: HttpRequest) -> str | None:
    """What failed logins are counted against. Behind a proxy, Waitress has put it in place."""
    try:
        return str(ip_network(household(request.META.get("REMOTE_ADDR", ""))).network_address)
    except ValueError:
        return None

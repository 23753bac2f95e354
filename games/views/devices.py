"""Moving to another device: the export link, the save file, linked devices, and deleting it all."""

import threading
from typing import Any

import segno
from django.contrib import messages
from django.http import HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.engine.words import count
from games.models import Link
from games.players import devices, limits
from games.players.addresses import is_loopback
from games.players.devices import NoCookie
from games.transfer import links, merging
from games.transfer.save_file import schema
from games.transfer.save_file.parsing import SaveError
from games.transfer.save_file.reader import import_save
from games.transfer.save_file.writer import write_save
from games.views.browser import Request
from games.views.pages import page

# A large file takes hundreds of megabytes to read, and threads would not read two any sooner.
_ONE_IMPORT = threading.Lock()


@require_safe
def overview(request: Request) -> HttpResponse:
    return _devices_page(request)


@require_POST
def make_link(request: Request) -> HttpResponse:
    """The link is in this answer alone, since only its hash is kept."""
    url = request.build_absolute_uri(reverse("link", args=[links.make(request.browser)]))
    code = segno.make(url, error="m").svg_inline(
        omitsize=True, light="#fff", title="The link, as a QR code", svgclass="qr"
    )
    return _devices_page(request, new_link=url, qr=mark_safe(code))


@require_POST
def withdraw_link(request: Request) -> HttpResponse:
    if player := request.browser.player:
        links.withdraw(player)
    messages.success(request, "The link is withdrawn. Devices that are already linked stay so.")
    return redirect("devices")


@require_POST
def paste_link(request: Request) -> HttpResponse:
    if token := links.token_in(request.POST.get("link", "")):
        return redirect("link", token)
    problem = "That is not a Cardsite link. Paste all of it, from http to its last character."
    return _devices_page(request, status=400, link_problem=problem)


@require_http_methods(["GET", "HEAD", "POST"])
def link(request: Request, text: str = "") -> HttpResponse:
    """Opening a link changes nothing, since chat apps fetch links. Only its form does."""
    token = links.token_in(text)
    try:
        if request.method == "POST":
            limits.spend("links", request.browser.address)
            links.accept(request.browser, token)
            messages.success(
                request, "This browser is linked. Your games are here, and stay in step."
            )
            return redirect("devices")
        found = links.find(token)
    except links.DeadLink as error:
        return page(request, "devices/dead_link.jinja", status=404, problem=error)
    if found.player == request.browser.player:
        return page(request, "devices/link.jinja", preview=None)
    preview = links.preview(found, request.browser.player)
    return page(request, "devices/link.jinja", token=token, preview=preview)


@require_POST
def unlink(request: Request, device_id: int) -> HttpResponse:
    if request.browser.player and (device := links.unlink(request.browser, device_id)):
        messages.success(request, f"{device} is unlinked, and starts empty.")
    else:
        messages.error(request, "That device is not linked to this one.")
    return redirect("devices")


@require_safe
def download(request: Request) -> HttpResponse:
    name = f"cardsite-{timezone.now():%Y-%m-%d}.json"
    return HttpResponse(
        write_save(request.browser.player),
        content_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


@require_POST
def upload(request: Request) -> HttpResponse:
    if request.browser.token is None:
        raise NoCookie
    if "file" not in request.FILES:
        return _devices_page(request, status=400, file_problem="Choose a save file first.")
    limits.spend("imports", request.browser.address)
    try:
        with _ONE_IMPORT:
            done = import_save(request.browser, request.FILES.getlist("file")[0].read())
    except SaveError as error:
        return _devices_page(request, status=400, file_problem=f"{error} Nothing was imported.")
    messages.success(request, _imported(done))
    return redirect("devices")


@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: Request) -> HttpResponse:
    player = request.browser.player
    if request.method != "POST":
        held = links.describe(merging.belongings_of(player).copies) if player else ""
        return page(request, "devices/delete.jinja", held=held)
    if player:
        devices.forget(player.pk)
    messages.success(request, "Your data has been deleted.")
    return redirect("devices")


def _imported(done: merging.Merge) -> str:
    if not done.added:
        return "The file was read. Every match in it was here already."
    words = f"Imported {links.describe(done.added)}."
    if done.advanced:
        words += (
            f" {count(done.advanced, 'older copy', 'older copies')} here gave way to the file's."
        )
    if done.demoted:
        words += f" {count(len(done.demoted), 'Challenge sitting')} became Practice."
    return words


def _devices_page(request: Request, status: int = 200, **context: Any) -> HttpResponse:
    player = request.browser.player
    return page(
        request,
        "devices/devices.jinja",
        status,
        loopback=is_loopback(split_domain_port(request.get_host())[0]),
        live_link=player and player.links.filter(state=Link.State.LIVE).first(),
        devices=list(player.devices.order_by("joined")) if player else [],
        hand_limit=f"{schema.HAND_LIMIT:,}",
        size_limit=schema.SIZE_LIMIT // 2**20,
        **context,
    )

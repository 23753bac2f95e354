from django.urls import include, path, register_converter
from django.urls.converters import StringConverter

from games.registry import GAMES
from games.views import (
    challenge,
    company,
    devices,
    invitations,
    links,
    lobby,
    panels,
    progress,
    puzzles,
    replays,
    review,
    rooms,
    save_file,
    settings,
    table,
)
from games.views.costly import costly


class GameConverter(StringConverter):
    regex = "|".join(GAMES)


register_converter(GameConverter, "game")

match_urls = [
    path("", table.show, name="match"),
    path("move/", table.move, name="move"),
    path("hint/", costly("hints", table.hint), name="hint"),
    path("new/", table.new_match, name="new-match"),
    path("pulse/", company.pulse, name="pulse"),
    path("here/", company.here, name="here"),
    path("say/", company.say, name="say"),
    path("stand-in/", company.stand_in, name="stand-in"),
    path("leave/", company.leave, name="leave"),
    path("rematch/", company.rematch, name="rematch"),
    path("continue/", challenge.continue_as_practice, name="continue"),
    path("hidden/", challenge.hidden, name="hidden"),
    path("seen/", panels.seen, name="seen"),
    path("last-trick/", panels.last_trick, name="last-trick"),
    path("shown/", panels.shown, name="shown"),
    path("rules/", panels.rules, name="match-rules"),
    path("scores/", panels.scores, name="scores"),
    path("beside/", costly("reviews", challenge.beside), name="beside"),
    path("coach/", costly("reviews", review.coach), name="coach"),
    path("hands/<int:number>/", costly("reviews", review.hand), name="hand"),
    path("compare/", replays.compare, name="compare"),
    path("hands/<int:number>/again/", replays.again, name="again"),
    path("hands/<int:number>/send/", replays.send, name="send"),
    path("hands/<int:number>/retry/<int:move>/", costly("reviews", review.retry), name="retry"),
]
room_urls = [
    path("", rooms.show, name="room"),
    path("begin/", rooms.begin, name="begin"),
    path("seats/", rooms.arrange, name="arrange"),
    path("terms/", rooms.set_terms, name="room-terms"),
    path("invitation/", rooms.replace_invitation, name="replace-invitation"),
    path("name/", rooms.rename, name="room-name"),
    path("leave/", rooms.leave, name="leave-room"),
    path("close/", rooms.close, name="close-room"),
]
sent_urls = [
    path("", replays.sent, name="sent"),
    path("withdraw/", replays.withdraw, name="withdraw-deal"),
    path("<int:number>/", replays.compare_sent, name="compare-sent"),
]
challenge_urls = [
    path("", challenge.deal, name="challenge"),
    path("archive/", challenge.archive, name="archive"),
    path("name/", challenge.rename, name="rename"),
    path("<int:number>/", challenge.deal, name="deal"),
    path("<int:number>/start/", challenge.start, name="sit"),
]
device_urls = [
    path("", devices.overview, name="devices"),
    path("make-link/", links.make, name="make-link"),
    path("withdraw-link/", links.withdraw, name="withdraw-link"),
    path("paste-link/", links.paste, name="paste-link"),
    path("link/", links.link, name="no-link"),
    path("link/<path:text>", links.link, name="link"),
    path("<int:device_id>/unlink/", devices.unlink, name="unlink"),
    path("download/", costly("downloads", save_file.download), name="download"),
    path("upload/", save_file.upload, name="upload"),
    path("delete/", devices.delete, name="delete"),
]
urlpatterns = [
    path("matches/<uuid:match_id>/", include(match_urls)),
    path("rooms/<uuid:room_id>/", include(room_urls)),
    path("join/", invitations.invitation, name="no-invitation"),
    path("join/<path:text>", invitations.invitation, name="invitation"),
    path("sent/<uuid:sent_id>/", include(sent_urls)),
    path("deal/", replays.offer, name="no-sent-deal"),
    path("deal/<path:text>", replays.offer, name="sent-deal"),
    path("friends/", rooms.overview, name="friends"),
    path("", lobby.home, name="home"),
    path("<game:slug>/", lobby.game, name="game"),
    path("<game:slug>/start/", lobby.start, name="start"),
    path("<game:slug>/host/", rooms.host, name="host"),
    path("<game:slug>/link-rules/", lobby.link_rules, name="link-rules"),
    path("<game:slug>/progress/", progress.show, name="progress"),
    path("<game:slug>/progress/grade/", costly("reviews", progress.grade), name="grade"),
    path("<game:slug>/rules/", lobby.rules, name="rules"),
    path("<game:slug>/watch/", lobby.watch, name="watch"),
    path("<game:slug>/challenge/", include(challenge_urls)),
    path("devices/", include(device_urls)),
    path("puzzles/", puzzles.next_puzzle, name="puzzles"),
    path("puzzles/prepare/", costly("reviews", puzzles.prepare), name="prepare-puzzles"),
    path("puzzles/<slug:key>/", puzzles.puzzle, name="puzzle"),
    path("history/", lobby.history, name="history"),
    path("settings/", settings.settings, name="settings"),
    path("controls/", lobby.controls, name="controls"),
    path("manifest.webmanifest", lobby.manifest, name="manifest"),
]

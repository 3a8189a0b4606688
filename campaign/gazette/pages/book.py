"""The season's book, to read and to print."""

from django.http import HttpRequest, HttpResponse

from campaign.gazette.pages.road_maps import road_map
from campaign.gazette.selectors.book import book
from campaign.poster.extents import extent_of
from campaign.state.history import turns
from campaign.turns.pages.score_chart import score_chart
from campaign.web.pages import MemberPage
from rulebook.refusal import NotNow


class BookPage(MemberPage):
    """The book. Until the campaign ends, the page says when it will be there."""

    template_name = "campaign/gazette/book.html"
    section = "gazette"

    def get(self, request: HttpRequest, id: str) -> HttpResponse:
        try:
            written = book(self.viewer)
        except NotNow as refusal:
            return self.show(why_not=refusal.detail)
        board, players = self.viewer.game.board, self.players
        extent = extent_of(board)
        return self.show(
            book=written,
            plain=request.GET.get("maps") == "plain",
            extent=extent,
            table=[(row, players[row["players"][0]]) for row in written["standings"]],
            chart=score_chart(self.state, turns(self.viewer)),
            awards=[(each, [players[p] for p in each["players"]]) for each in written["awards"]],
            photos=[(photo, players[photo["player"]]) for photo in written["photos"]],
            records=[
                (
                    record,
                    players[record["player"]],
                    [(army, road_map(army["road"], board, extent)) for army in record["armies"]],
                )
                for record in written["players"]
            ],
        )

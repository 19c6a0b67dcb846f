package notices_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/notices"
	"github.com/muster/muster/internal/service/people"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
)

func TestNoticesTellNamesakesApart(t *testing.T) {
	eachWired(t, func(t *testing.T, w wired) {
		l := w.League(0, leagues.SettingsInput{})
		for range 3 {
			w.subscribe(l.Add(players.PlayerInput{Name: "Sam"}))
		}
		channel, _ := w.listen(l, view.ByDiscord)
		round := l.Pair()
		mails := w.mails()
		assert.Regexp(t, `Table 1: Sam \(\d\) v Sam \(\d\)`, mails[round.Matches[0].Seats[0].Player+"@example.com"].Body)
		assert.Regexp(t, `Sam \(\d\) has a bye`, mails[round.Byes[0]+"@example.com"].Body)
		posts := channel.Take()
		require.Len(t, posts, 1)
		assert.Len(t, regexp.MustCompile(`Sam \\*\(\d`).FindAllString(string(posts[0].Body), -1), 3)
	})
}

func TestAnUnsubscribeLinkFromBeforeAMergeStopsTheWholePersonsMail(t *testing.T) {
	eachWired(t, func(t *testing.T, w wired) {
		ctx, autumn, winter := t.Context(), w.League(2, leagues.SettingsInput{}), w.League(2, leagues.SettingsInput{})
		part, whole := autumn.Players[0], winter.Players[0]
		w.subscribe(part)
		autumn.Pair()
		key := regexp.MustCompile(`/unsubscribe/(\w+)`).FindStringSubmatch(w.mails()[address(part)].Body)
		require.NotNil(t, key)
		require.NoError(t, shop.Failure(w.People.Merge(ctx, w.Staff, whole.Person, people.MergeInput{Person: part.Person})))
		round := winter.Pair()
		assert.Contains(t, w.mails(), address(part))

		require.NoError(t, shop.Failure(w.Notices.Subscribe(ctx, shop.Stranger, key[1], notices.SubscriptionInput{})))
		w.Report(winter.Players[1], round.Matches[0], shop.Win(winter.Players[1], whole))
		assert.Empty(t, w.mails())
	})
}

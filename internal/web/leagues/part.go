package leagues

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/internal/web/visit"
)

// The most rows on a page: of the standings, and of a table with a column for each round.
const (
	standingsRows = 256
	wideRows      = 64
)

// part is the stretch of a long table that one page shows.
type part struct {
	// query is the rest of the page's address.
	query        url.Values
	number, size int
	total        int
	// mine is the index of the reader's own row, or -1.
	mine int
}

// partOf returns the rows that ?page= asks for. A page beyond the end gives the last, since tables shrink.
func partOf[Row any](v *visit.Visit, rows []Row, size int, mine func(Row) bool) ([]Row, part, error) {
	p := part{query: v.Queries(), number: 1, size: size, total: len(rows), mine: slices.IndexFunc(rows, mine)}
	if asked := v.Query("page"); asked != "" {
		number, err := strconv.Atoi(asked)
		if err != nil || number < 1 {
			return nil, p, fault.NotFound("page")
		}
		p.number = min(number, p.pages())
	}
	from, to := p.bounds(p.number)
	return rows[from:to], p, nil
}

func (p part) pages() int { return max(1, (p.total+p.size-1)/p.size) }

func (p part) bounds(number int) (from, to int) {
	return (number - 1) * p.size, min(number*p.size, p.total)
}

// with returns the page's address with one parameter changed.
func (p part) with(name, value string) string {
	query := url.Values{name: {value}}
	for kept, values := range p.query {
		if kept != name {
			query[kept] = values
		}
	}
	return "?" + query.Encode()
}

// links lead to the first page, the neighbours and the reader's own.
func (p part) links() (links []ui.Link) {
	own := p.mine/p.size + 1
	for number := 1; number <= p.pages(); number++ {
		from, to := p.bounds(number)
		link := ui.Link{Label: fmt.Sprintf("%d–%d", from+1, to), URL: p.with("page", strconv.Itoa(number)), Current: number == p.number}
		if p.mine >= 0 && number == own {
			link.Label += " (you)"
		} else if number != 1 && number != p.pages() && max(number-p.number, p.number-number) > 1 {
			continue
		}
		links = append(links, link)
	}
	return links
}

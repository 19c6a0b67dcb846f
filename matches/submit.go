package matches

import (
	"cmp"
	"slices"
)

// Submit adds a report, which supersedes its author's last. It returns the id of
// the report that now stands for the author: their last, if this one is identical.
// A report by Staff is final at once, unless its log is contradicted.
func (m *Match) Submit(report Report) (string, error) {
	if err := m.admit(report.Author); err != nil {
		return "", err
	}
	if err := m.CheckReport(report.Result); err != nil {
		return "", err
	}
	for _, last := range m.Standing() {
		if last.Author == report.Author && report.repeats(last) {
			return last.ID, nil
		}
	}
	m.add(report)
	if report.Author == Staff && !report.Contradicted {
		m.finish(report)
	} else {
		m.settle()
	}
	return report.ID, nil
}

// Update is Submit for a record that the players keep together. The outdated reports are
// earlier states of that record, so they are withdrawn rather than disputed. Whoever stood
// behind one with the same result stands behind this one, unless its log is contradicted.
// A dispute over who won is not ended in this way.
func (m *Match) Update(report Report, outdated ...string) (string, error) {
	withdrawn := slices.DeleteFunc(m.standingExcept(report.Author), func(r Report) bool {
		return byStaff(r) || !slices.Contains(outdated, r.ID) || (m.Status == Disputed && !sameOutcomes(r.Result, report.Result))
	})
	if len(withdrawn) == 0 || byStaff(report) {
		return m.Submit(report)
	}
	if err := cmp.Or(m.admit(report.Author), m.CheckReport(report.Result)); err != nil {
		return "", err
	}
	m.add(report)
	for i := range m.Players {
		player := &m.Players[i]
		switch earlier, ok := find(withdrawn, player.Backs); {
		case !ok:
		case earlier.Result.Agrees(report.Result) && !report.Contradicted:
			player.Backs = report.ID
		default:
			player.Backs = ""
		}
	}
	m.settle()
	return report.ID, nil
}

// Dispute submits a player's report that must differ from somebody else's.
func (m *Match) Dispute(report Report) (string, error) {
	if err := m.admit(report.Author); err != nil {
		return "", err
	}
	others := m.standingExcept(report.Author)
	switch {
	case report.Author == Staff:
		return "", ErrNoSeat
	case len(others) == 0:
		return "", ErrNoReport
	case !slices.ContainsFunc(others, func(r Report) bool { return !r.Result.Agrees(report.Result) }):
		return "", ErrNotDisputed
	}
	return m.Submit(report)
}

// Rule makes a result final on the word of staff, whatever the status. Like
// Submit, it returns the id of the report that counts.
func (m *Match) Rule(ruling Report) (string, error) {
	if err := m.CheckRuling(ruling.Result); err != nil {
		return "", err
	}
	return m.impose(ruling), nil
}

// Void is [Match.Rule] for a ruling that strikes the game out. The match is then final with no result.
func (m *Match) Void(ruling Report) (string, error) {
	ruling.Result = nil
	return m.impose(ruling), nil
}

func (m *Match) impose(ruling Report) string {
	if last, ok := m.Report(m.FinalReport); ok && last.Author == Staff && ruling.repeats(last) {
		return last.ID
	}
	ruling.Author = Staff
	m.add(ruling)
	m.finish(ruling)
	return ruling.ID
}

func (r Report) repeats(earlier Report) bool {
	return r.Digest == earlier.Digest && r.Result.Agrees(earlier.Result)
}

// add records a report, and clears each player's acceptance of a held game, since that was
// given to an earlier report. A report by staff also withdraws the players' reports.
func (m *Match) add(report Report) {
	for i := range m.Players {
		m.Players[i].Accepted = false
		if report.Author == Staff {
			m.Players[i].Backs = ""
		}
	}
	if author := m.player(report.Author); author != nil {
		m.back(author, report.ID)
	}
	m.Reports = append(m.Reports, report)
}

func (m *Match) standingExcept(author string) []Report {
	return slices.DeleteFunc(m.Standing(), func(r Report) bool { return author != Staff && r.Author == author })
}

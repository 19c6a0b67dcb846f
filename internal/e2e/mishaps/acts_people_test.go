package mishaps

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/people"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
)

func (s *season) anyPlayer() view.Attendance {
	player, _ := pick(s, s.now.players)
	return player
}

func drop(s *season) *step {
	player := s.anyPlayer()
	if player.Dropped {
		return nil
	}
	return &step{
		about: player.Name, undo: undoneBy(s.reinstating(player)),
		do: func() error { return shop.Failure(s.shop.Attendance.Drop(s.ctx(), s.shop.Staff, player.ID)) },
	}
}

func disqualify(s *season) *step {
	player := s.anyPlayer()
	if player.Disqualified {
		return nil
	}
	return &step{about: player.Name, undo: undoneBy(s.reinstating(player)), do: func() error {
		return shop.Failure(s.shop.Attendance.Disqualify(s.ctx(), s.shop.Staff, player.ID, attendance.DisqualifyInput{Reason: "Loaded dice"}))
	}}
}

func reinstate(s *season) *step {
	player, ok := pick(s, slices.DeleteFunc(slices.Clone(s.now.players), func(p view.Attendance) bool { return !p.Dropped }))
	if !ok {
		return nil
	}
	return s.reinstating(player)
}

func (s *season) reinstating(player view.Attendance) *step {
	return &step{about: player.Name, do: func() error { return shop.Failure(s.shop.Attendance.Reinstate(s.ctx(), s.shop.Staff, player.ID)) }}
}

func addLatecomer(s *season) *step {
	return &step{do: func() error { return s.enter(false) }}
}

// planWeek has a player sit out, have a bye in or play the current round or one of the next two.
func planWeek(s *season) *step {
	player, plan := s.anyPlayer(), attendance.RoundPlan{Round: max(1, s.now.league.CurrentRound+s.random.IntN(3))}
	plan.Plan, _ = pick(s, []view.Plan{view.SitOut, view.AwardedBye, view.Play})
	return &step{about: fmt.Sprint(player.Name, plan), do: func() error {
		return shop.Failure(s.shop.Attendance.Plan(s.ctx(), s.shop.Staff, player.ID, attendance.PlansInput{Rounds: []attendance.RoundPlan{plan}}))
	}}
}

func checkInOrOut(s *season) *step {
	player := s.anyPlayer()
	if !s.now.league.OneDay {
		return nil
	}
	return &step{about: fmt.Sprint(player.Name, " ", !player.CheckedIn), do: func() error { return s.checkIn(player.ID, !player.CheckedIn) }}
}

func (s *season) checkIn(player string, present bool) error {
	in := attendance.CheckInInput{Absent: []string{player}}
	if present {
		in = attendance.CheckInInput{Present: in.Absent}
	}
	return shop.Failure(s.shop.Attendance.CheckIn(s.ctx(), s.shop.Staff, s.id, in))
}

func markStandIn(s *season) *step {
	player := s.anyPlayer()
	mark := func(standIn bool) *step {
		return &step{about: fmt.Sprint(player.Name, " ", standIn), do: func() error {
			return shop.Failure(s.shop.Attendance.Update(s.ctx(), s.shop.Staff, player.ID, attendance.AttendanceUpdate{StandIn: &standIn}))
		}}
	}
	next := mark(!player.StandIn)
	next.undo = undoneBy(mark(player.StandIn))
	return next
}

func keepTable(s *season) *step {
	player, table := s.anyPlayer(), s.random.IntN(4)
	return &step{about: fmt.Sprint(player.Name, " ", table), do: func() error {
		return shop.Failure(s.shop.Attendance.Update(s.ctx(), s.shop.Staff, player.ID, attendance.AttendanceUpdate{Table: &table}))
	}}
}

func removePlayer(s *season) *step {
	player := s.anyPlayer()
	if len(s.now.players) < 4 {
		return nil
	}
	return &step{about: player.Name, do: func() error { return shop.Failure(s.shop.Players.Remove(s.ctx(), s.shop.Staff, player.ID)) }}
}

// merge makes one person of two players, most often the latest to join, or of a player and somebody from another league.
func merge(s *season) *step {
	persons := []view.Player{s.anyPlayer().Player, s.now.players[len(s.now.players)-1].Player}
	if s.random.IntN(3) == 0 || len(s.now.players) < 4 {
		persons[1] = view.Player{Name: "the outsider", Person: s.outsider}
	}
	s.random.Shuffle(2, func(i, j int) { persons[i], persons[j] = persons[j], persons[i] })
	whole, part := persons[0], persons[1]
	if whole.IsTeam || part.IsTeam || whole.Person == part.Person || slices.Contains(s.merged, s.outsider) && slices.Contains([]string{whole.Person, part.Person}, s.outsider) {
		return nil
	}
	return &step{about: part.Name + " into " + whole.Name, undo: func(snapshot) []*step { return []*step{unmerge(s)} }, do: func() error {
		_, err := s.shop.People.Merge(s.ctx(), s.shop.Staff, whole.Person, people.MergeInput{Person: part.Person})
		if err == nil {
			s.merged = append(s.merged, part.Person)
		}
		return err
	}}
}

// unmerge undoes the latest merge.
func unmerge(s *season) *step {
	last := len(s.merged) - 1
	if last < 0 {
		return nil
	}
	return &step{do: func() error {
		_, err := s.shop.People.Unmerge(s.ctx(), s.shop.Staff, s.merged[last])
		if err == nil {
			s.merged = s.merged[:last]
		}
		return err
	}}
}

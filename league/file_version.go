package league

import "slices"

// LeastVersion gives the version to write in the file: the oldest whose readers know every key that it uses.
func (f *File) LeastVersion() int {
	if f.usesSystem() || f.TableSize != 0 || f.Teams.On() || f.usesStages() || f.usesSides() || f.OmitEarlyLeavers || f.Prizes.PlaceCount() == 0 || f.Resized ||
		slices.ContainsFunc(f.Players, func(p Player) bool { return p.Disqualified || p.NoShow || p.Table != 0 }) ||
		slices.ContainsFunc(f.Friendlies, func(g Game) bool { return g.Void }) ||
		slices.ContainsFunc(f.Games, func(g Game) bool { return g.Void || g.MovedFrom != 0 }) {
		return 2
	}
	return 1
}

func (f *File) usesStages() bool {
	return f.Format.Stage().SecondChance || f.CutFormat != "" || f.ThirdPlace || f.Groups != 0 ||
		slices.ContainsFunc(f.Players, func(p Player) bool { return p.Seeding != 0 || p.Group != 0 }) ||
		slices.ContainsFunc(f.Games, func(g Game) bool { return g.Place != 0 || g.Early })
}

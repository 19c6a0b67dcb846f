package army

import (
	"cmp"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/limit"
)

func (r *Roster) checkTable(t *battle.Table) *battle.InputError {
	if t == nil {
		return nil
	}
	var tolerance float64
	if t.Tolerance != nil {
		tolerance = *t.Tolerance
	}
	placed := map[*Unit]bool{}
	return under("table", cmp.Or(
		between("width", t.Width, 0, limit.Coordinate), between("depth", t.Depth, 0, limit.Coordinate),
		between("tolerance", tolerance, 0, limit.Tolerance),
		each("terrain", t.Terrain, limit.Terrain, func(i int, piece *battle.Terrain) *battle.InputError {
			if slices.ContainsFunc(t.Terrain[:i], func(other battle.Terrain) bool { return other.ID == piece.ID }) {
				return refuse("id", "two pieces of terrain have the id %q", piece.ID)
			}
			return cmp.Or(requiredName("id", piece.ID), checkTerrainKind(piece), checkOutline(piece))
		}),
		each("units", t.Units, limit.Sides*limit.Units, func(_ int, p *battle.Placement) *battle.InputError {
			unit := r.Unit(p.Unit)
			switch {
			case unit == nil:
				return r.checkUnit("unit", p.Unit)
			case unit != unit.Squad() && len(p.Positions) > 0:
				return refuse("unit", `%s is placed with %s: mark one of that squad's positions with "hero"`, unit.Label(), unit.Squad().Label())
			case placed[unit]:
				return refuse("unit", "%s is placed twice", unit.Label())
			}
			placed[unit] = true
			return cmp.Or(between("base", p.Base, 0, limit.Base), unit.checkPositions(p.Positions))
		})))
}

func checkTerrainKind(piece *battle.Terrain) *battle.InputError {
	err := OneOf("kind", piece.Kind, battle.TerrainArea, battle.TerrainRuin, battle.TerrainObstacle, battle.TerrainLow)
	switch {
	case err != nil:
		return err
	case piece.Kind == "":
		return refuse("kind", "must not be empty")
	case piece.Cover != "" && piece.Kind != battle.TerrainArea:
		return refuse("cover", "only an area states its cover")
	case piece.Levels != nil && piece.Kind != battle.TerrainRuin:
		return refuse("levels", "only a ruin has levels")
	case piece.Levels != nil:
		return between("levels", *piece.Levels, 0, limit.Levels)
	default:
		return OneOf("cover", piece.Cover, battle.SoftCover, battle.HardCover)
	}
}

func checkOutline(piece *battle.Terrain) *battle.InputError {
	fewest := 3
	if piece.Kind == battle.TerrainObstacle || piece.Kind == battle.TerrainLow {
		fewest = 2 // a wall
	}
	switch n := len(piece.Outline); {
	case piece.Diameter != 0 && n != 1:
		return refuse("outline", "a circle's outline is one point, its centre, not %d", n)
	case piece.Diameter == 0 && n < fewest:
		return refuse("outline", "give at least %d corners, or a centre and a diameter", fewest)
	}
	return cmp.Or(between("diameter", piece.Diameter, 0, limit.Coordinate),
		each("outline", piece.Outline, limit.Corners, func(_ int, p *battle.Point) *battle.InputError { return checkPoint(p.X, p.Y) }))
}

func checkPoint(x, y float64) *battle.InputError {
	return cmp.Or(between("x", x, -limit.Coordinate, limit.Coordinate), between("y", y, -limit.Coordinate, limit.Coordinate))
}

func (u *Unit) checkPositions(positions []battle.Position) *battle.InputError {
	if models := Models(u.Group); len(positions) > models {
		return refuse("positions", "%d positions are more than the models of %s, which has %d", len(positions), u.Label(), models)
	}
	led := false
	return each("positions", positions, limit.Models+limit.Heroes, func(_ int, p *battle.Position) *battle.InputError {
		if p.Leader && led {
			return refuse("leader", "%s has two leaders", u.Label())
		}
		led = led || p.Leader
		return cmp.Or(checkPoint(p.X, p.Y), between("level", p.Level, 0, limit.Levels), u.checkHero(p.Hero),
			each("weapons", p.Weapons, limit.Weapons, func(_ int, id *string) *battle.InputError { return u.checkWeapon("", *id) }))
	})
}

func (u *Unit) checkHero(id string) *battle.InputError {
	if id == "" {
		return nil
	}
	var heroes []string
	for _, hero := range u.Group[1:] {
		heroes = append(heroes, hero.ID)
	}
	if slices.Contains(heroes, id) {
		return nil
	}
	return Unknown("hero", "joined hero", id, heroes)
}

// checkTableFields checks what an event says of the table.
func (r *Roster) checkTableFields(e *battle.Event) *battle.InputError {
	if len(e.Positions) > 0 {
		if err := r.Unit(e.Unit).checkPositions(e.Positions); err != nil {
			return err
		}
	}
	return cmp.Or(amount("in_sight", e.InSight, 0), amount("in_cover", e.InCover, 0),
		each("removed", e.Removed, limit.Models+limit.Heroes, func(i int, model *int) *battle.InputError {
			if slices.Contains(e.Removed[:i], *model) {
				return refuse("", "model %d is removed twice", *model)
			}
			return between("", *model, 1, limit.Models+limit.Heroes)
		}),
		each("under_template", e.UnderTemplate, limit.UnderTemplate, func(i int, id *string) *battle.InputError {
			if slices.Contains(e.UnderTemplate[:i], *id) {
				return refuse("", "the unit %.40q is given twice", *id)
			}
			return r.checkUnit("", *id)
		}))
}

package battle

// Table is the terrain and the deployment. It is optional: without it, sight
// and cover count as declared. Lengths are in the log's unit, from any corner.
type Table struct {
	// Width and Depth are the table's extent along x and y, for drawing it.
	Width float64 `json:"width,omitempty"`
	Depth float64 `json:"depth,omitempty"`
	// Tolerance is how far a measurement may be out; unset is the ruleset's default.
	Tolerance *float64    `json:"tolerance,omitempty"`
	Terrain   []Terrain   `json:"terrain,omitempty"`
	Units     []Placement `json:"units,omitempty"`
}

// Point is a place on the table.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// TerrainKind says what a piece of [Terrain] does.
type TerrainKind string

// The kinds of terrain.
const (
	TerrainArea     TerrainKind = "area"     // gives cover, and does not block sight
	TerrainRuin     TerrainKind = "ruin"     // hard cover that blocks sight, and may have levels
	TerrainObstacle TerrainKind = "obstacle" // blocks sight
	TerrainLow      TerrainKind = "low"      // blocks sight between infantry on the ground
)

// Terrain is one piece of scenery: a polygon, or a circle.
type Terrain struct {
	ID   string      `json:"id"`
	Kind TerrainKind `json:"kind"`
	// Outline is a polygon's corners in order, or with Diameter a circle's centre alone.
	Outline  []Point `json:"outline"`
	Diameter float64 `json:"diameter,omitempty"`
	// Cover is what an area gives; unset stands for soft.
	Cover Cover `json:"cover,omitempty"`
	// Levels is how many floors a ruin has above the ground; unset is unknown.
	Levels *int `json:"levels,omitempty"`
}

// Placement is a unit's bases and where they start. A joined hero is placed
// with its squad.
type Placement struct {
	Unit string `json:"unit"`
	// Base is the diameter of each model's base; zero is unknown.
	Base float64 `json:"base,omitempty"`
	// Positions is empty for a unit in reserve.
	Positions []Position `json:"positions,omitempty"`
}

// Position is the centre of one model's base. On a grid it is the square of a
// whole unit.
type Position struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	// Level is the floor of a ruin; the ground is 0.
	Level int `json:"level,omitempty"`
	// Leader marks the squad's leader. If none is marked, any model may be it.
	Leader bool `json:"leader,omitempty"`
	// Hero is the id of the joined hero that this model is.
	Hero string `json:"hero,omitempty"`
	// Weapons names weapons that this model carries. One that no model of the
	// squad names may be with any.
	Weapons []string `json:"weapons,omitempty"`
}

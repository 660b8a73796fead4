BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE answers (
	player_id INTEGER NOT NULL, 
	question TEXT NOT NULL, 
	given TEXT, 
	is_closed BOOLEAN NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_answers PRIMARY KEY (player_id, question), 
	CONSTRAINT fk_answers_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "answers" VALUES(1,'guess','same',0,'2026-12-26 09:31:02.910223');
CREATE TABLE classes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	code TEXT NOT NULL, 
	teacher_hash TEXT NOT NULL, 
	title TEXT NOT NULL, 
	pace TEXT NOT NULL, 
	slide TEXT NOT NULL, 
	address TEXT, 
	ask_names BOOLEAN NOT NULL, 
	rehearsal BOOLEAN NOT NULL, 
	locked BOOLEAN NOT NULL, 
	closed BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, steps TEXT DEFAULT 'predict play reveal strategy why coins vote' NOT NULL, ask_ids BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_teacher_hash UNIQUE (teacher_hash)
);
INSERT INTO "classes" VALUES(1,'WR22JP','f81057cf3703afbc1cd4599844ca9d4b01579a0acbbe5f226b80d0fc40c11941','Sample','guided','minds',NULL,1,0,0,0,'2026-12-26 09:31:02.757487','predict play reveal strategy why coins vote',0);
CREATE TABLE coin_runs (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	games INTEGER NOT NULL, 
	tosses INTEGER NOT NULL, 
	group_a INTEGER NOT NULL, 
	group_b INTEGER NOT NULL, 
	prof INTEGER NOT NULL, 
	ties INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, seed_typed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_coin_runs PRIMARY KEY (id), 
	CONSTRAINT fk_coin_runs_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "coin_runs" VALUES('5616f6e932f3f028',2,655934894,55,70,0,0,55,0,'2026-12-26 09:31:03.609850','{"faces": {"HH": 949, "HT": 982, "TH": 961, "TT": 958}, "first_page": [[0, 18, 19, 33, "prof", false], [1, 21, 24, 25, "prof", false], [2, 14, 17, 39, "prof", false], [3, 19, 16, 35, "prof", false], [4, 16, 16, 38, "prof", false], [5, 19, 18, 33, "prof", false], [6, 15, 20, 35, "prof", false], [7, 12, 25, 33, "prof", false], [8, 16, 15, 39, "prof", false], [9, 18, 20, 32, "prof", false], [10, 20, 11, 39, "prof", false], [11, 16, 22, 32, "prof", false], [12, 24, 15, 31, "prof", false], [13, 18, 13, 39, "prof", false], [14, 9, 19, 42, "prof", false], [15, 14, 15, 41, "prof", false], [16, 19, 11, 40, "prof", false], [17, 21, 8, 41, "prof", false], [18, 24, 18, 28, "prof", false], [19, 15, 21, 34, "prof", false], [20, 17, 21, 32, "prof", false], [21, 17, 16, 37, "prof", false], [22, 15, 21, 34, "prof", false], [23, 15, 16, 39, "prof", false], [24, 13, 17, 40, "prof", false], [25, 19, 21, 30, "prof", false], [26, 12, 23, 35, "prof", false], [27, 22, 21, 27, "prof", false], [28, 21, 12, 37, "prof", false], [29, 17, 18, 35, "prof", false], [30, 19, 19, 32, "prof", false], [31, 12, 15, 43, "prof", false], [32, 14, 17, 39, "prof", false], [33, 22, 16, 32, "prof", false], [34, 15, 23, 32, "prof", false], [35, 19, 15, 36, "prof", false], [36, 21, 13, 36, "prof", false], [37, 18, 22, 30, "prof", false], [38, 16, 17, 37, "prof", false], [39, 15, 19, 36, "prof", false], [40, 9, 21, 40, "prof", false], [41, 16, 18, 36, "prof", false], [42, 14, 18, 38, "prof", false], [43, 17, 16, 37, "prof", false], [44, 21, 14, 35, "prof", false], [45, 22, 15, 33, "prof", false], [46, 22, 15, 33, "prof", false], [47, 19, 17, 34, "prof", false], [48, 26, 14, 30, "prof", false], [49, 16, 16, 38, "prof", false]]}',0);
CREATE TABLE comparisons (
	id TEXT NOT NULL, 
	seed BIGINT NOT NULL, 
	rules TEXT NOT NULL, 
	detail JSON NOT NULL, 
	player_id INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, seed_typed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_comparisons PRIMARY KEY (id), 
	CONSTRAINT fk_comparisons_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "comparisons" VALUES('d7632284e2bb609a',7,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[3, 1], [2, 1]], "before": null}',4,'2026-12-26 09:31:03.481323',1);
INSERT INTO "comparisons" VALUES('084b14e3ef14a85c',687649391,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1000], ["", "WW", 0, 2, 1000]], "tallies": [[3000, 1321], [2000, 1336]], "before": [[3, 1], [2, 1]]}',4,'2026-12-26 09:31:03.667746',0);
CREATE TABLE hand_tosses (
	hh INTEGER NOT NULL, 
	ht INTEGER NOT NULL, 
	th INTEGER NOT NULL, 
	tt INTEGER NOT NULL, 
	last TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_hand_tosses PRIMARY KEY (player_id), 
	CONSTRAINT fk_hand_tosses_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "hand_tosses" VALUES(0,1,0,1,'HT',4,'2026-12-26 09:31:03.455568');
CREATE TABLE host_rounds (
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	gold INTEGER NOT NULL, 
	first_pick INTEGER NOT NULL, 
	opened INTEGER NOT NULL, 
	forced BOOLEAN NOT NULL, 
	played_at DATETIME NOT NULL, forced_so_far INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_host_rounds PRIMARY KEY (player_id, number), 
	CONSTRAINT fk_host_rounds_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "host_rounds" VALUES(2,1,2,3,1,1,'2026-12-26 09:31:03.267459',1);
CREATE TABLE "players" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" TEXT NOT NULL, 
	class_id INTEGER, 
	seat INTEGER, 
	nickname TEXT, 
	real_name TEXT, 
	removed BOOLEAN NOT NULL, 
	seat_code_hash TEXT, 
	seat_code_expires DATETIME, 
	created_at DATETIME NOT NULL, 
	student_id TEXT, 
	CONSTRAINT uq_players_class_id UNIQUE (class_id, seat), 
	CONSTRAINT uq_players_key UNIQUE ("key"), 
	CONSTRAINT fk_players_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1,'d2c1e104d3118823771b1e3bb5fc9cab:WR22JP',1,1,'Eager Seahorse','Zoë',0,NULL,NULL,'2026-12-26 09:31:02.874076',NULL);
INSERT INTO "players" VALUES(2,'6da11423772a94109ab97adddec0b1ac:WR22JP',1,2,'Jazzy Antelope','=1+1',0,NULL,NULL,'2026-12-26 09:31:02.894629',NULL);
INSERT INTO "players" VALUES(3,'baaf882435fdc64e997349d8ba64de93:WR22JP',1,3,'Noble Dolphin','Removed',1,NULL,NULL,'2026-12-26 09:31:02.902570',NULL);
INSERT INTO "players" VALUES(4,'109285ce64a4023b5921f21deedf7ca9',NULL,NULL,NULL,NULL,0,NULL,NULL,'2026-12-26 09:31:03.378978',NULL);
CREATE TABLE "rounds" (
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	gold INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	phase TEXT NOT NULL, 
	opened TEXT NOT NULL, 
	first_pick INTEGER, 
	final_pick INTEGER, 
	choice TEXT, 
	shown TEXT, 
	won BOOLEAN, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (player_id, number), 
	CONSTRAINT fk_rounds_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "rounds" VALUES(1,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2026-12-26 09:31:02.997241');
INSERT INTO "rounds" VALUES(1,2,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2026-12-26 09:31:03.030389');
INSERT INTO "rounds" VALUES(1,3,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2026-12-26 09:31:03.082271');
INSERT INTO "rounds" VALUES(1,4,2,'3-1-classic','decide','3',1,NULL,NULL,NULL,NULL,'2026-12-26 09:31:03.121476');
INSERT INTO "rounds" VALUES(2,1,1,'3-1-classic','over','2',1,1,'stay','lower',1,'2026-12-26 09:31:03.165459');
INSERT INTO "rounds" VALUES(2,2,5,'10-3-classic','over','2 4 9',1,3,'switch',NULL,0,'2026-12-26 09:31:03.228116');
INSERT INTO "rounds" VALUES(3,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2026-12-26 09:31:03.302207');
INSERT INTO "rounds" VALUES(4,1,1,'3-1-classic','over','2',1,3,'switch','lower',0,'2026-12-26 09:31:03.401443');
CREATE TABLE scores (
	player_id INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	choice TEXT NOT NULL, 
	won BOOLEAN NOT NULL, 
	first_pick_right BOOLEAN NOT NULL, 
	shown TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	cleared INTEGER NOT NULL, undoable INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_scores PRIMARY KEY (player_id, rules, choice, won, first_pick_right, shown), 
	CONSTRAINT fk_scores_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "scores" VALUES(1,'3-1-classic','stay',0,0,'higher',1,0,0);
INSERT INTO "scores" VALUES(1,'3-1-classic','switch',1,0,'higher',2,0,0);
INSERT INTO "scores" VALUES(2,'10-3-classic','switch',0,0,'',1,0,0);
INSERT INTO "scores" VALUES(2,'3-1-classic','stay',1,1,'lower',1,1,1);
INSERT INTO "scores" VALUES(3,'3-1-classic','stay',0,0,'higher',1,0,0);
INSERT INTO "scores" VALUES(4,'3-1-classic','switch',0,1,'lower',1,0,0);
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('session','8d3bf8b43633adbc61822c66376993a9984f74808de0e167238f7cce89bd41b7');
CREATE TABLE strategy_runs (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	rules TEXT NOT NULL, 
	stay_games INTEGER NOT NULL, 
	stay_wins INTEGER NOT NULL, 
	switch_games INTEGER NOT NULL, 
	switch_wins INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, seed_typed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_strategy_runs PRIMARY KEY (id), 
	CONSTRAINT fk_strategy_runs_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "strategy_runs" VALUES('590477ba6412fe40',1,466188456,'3-1-classic',300,98,400,265,'2026-12-26 09:31:03.549784','{"strategy": {"beginning": "SWSSWWW", "stays": 3, "switches": 4, "repeat": 100}, "outcomes": [["stay", false, false, "lower", 104], ["stay", true, true, "lower", 44], ["stay", true, true, "higher", 54], ["stay", false, false, "higher", 98], ["switch", false, true, "lower", 61], ["switch", true, false, "higher", 117], ["switch", true, false, "lower", 148], ["switch", false, true, "higher", 74]], "running": {"stay": [[1, 0], [2, 1], [3, 2], [4, 2], [5, 3], [6, 3], [7, 3], [8, 4], [9, 4], [10, 4], [11, 4], [12, 4], [13, 5], [14, 6], [16, 6], [17, 6], [19, 6], [21, 6], [23, 7], [25, 8], [28, 9], [31, 10], [34, 11], [37, 12], [41, 14], [45, 16], [49, 16], [54, 19], [60, 21], [66, 25], [72, 29], [79, 30], [87, 33], [96, 36], [105, 38], [116, 43], [128, 46], [140, 49], [154, 56], [170, 61], [187, 66], [205, 71], [226, 77], [248, 83], [273, 87], [300, 98]], "switch": [[1, 0], [2, 0], [3, 1], [4, 2], [5, 2], [6, 3], [7, 3], [8, 3], [9, 3], [10, 3], [11, 3], [12, 4], [13, 5], [15, 6], [16, 7], [18, 8], [20, 9], [22, 10], [24, 11], [27, 14], [30, 16], [33, 18], [36, 20], [40, 22], [44, 25], [49, 29], [54, 32], [60, 37], [66, 41], [73, 46], [81, 52], [89, 59], [99, 64], [109, 73], [121, 80], [133, 88], [147, 93], [163, 104], [180, 114], [199, 126], [220, 138], [243, 152], [268, 169], [296, 187], [328, 213], [362, 235], [400, 265]]}}',0);
INSERT INTO "strategy_runs" VALUES('34771a27cb7bdb70',4,339513621,'5-3-clueless',17,5,19,10,'2026-12-26 09:31:03.591692','{"strategy": {"beginning": "SW", "stays": 1, "switches": 1, "repeat": 50}, "outcomes": [["stay", false, false, null, 12], ["no_choice", false, false, null, 64], ["stay", true, true, null, 5], ["switch", false, true, null, 9], ["switch", true, false, null, 10]], "running": {"stay": [[1, 0], [2, 0], [3, 1], [4, 1], [5, 1], [6, 1], [7, 1], [8, 1], [9, 1], [10, 1], [11, 1], [12, 2], [13, 2], [14, 3], [15, 4], [16, 5], [17, 5]], "switch": [[1, 0], [2, 0], [3, 1], [4, 2], [5, 2], [6, 2], [7, 3], [8, 4], [9, 5], [10, 5], [11, 5], [12, 6], [13, 7], [14, 8], [15, 9], [16, 9], [17, 9], [18, 10], [19, 10]]}}',0);
CREATE TABLE typed_counts (
	player_id INTEGER NOT NULL, 
	sheet TEXT NOT NULL, 
	line INTEGER NOT NULL, 
	counts JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_typed_counts PRIMARY KEY (player_id, sheet, line), 
	CONSTRAINT fk_typed_counts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE INDEX ix_strategy_runs_player_id ON strategy_runs (player_id);
CREATE INDEX ix_coin_runs_player_id ON coin_runs (player_id);
CREATE UNIQUE INDEX ix_rounds_unfinished ON rounds (player_id, rules) WHERE choice IS NULL;
CREATE INDEX ix_comparisons_player_id ON comparisons (player_id);
CREATE TRIGGER count_on_insert AFTER INSERT ON rounds
            FOR EACH ROW WHEN (new.choice IS NOT NULL) BEGIN
                INSERT INTO scores (player_id, rules, choice, won, first_pick_right, shown, games, cleared) VALUES (
                    new.player_id, new.rules, new.choice, new.won, new.first_pick = new.gold,
                    coalesce(new.shown, ''), 1, 0
                )
                ON CONFLICT (player_id, rules, choice, won, first_pick_right, shown) DO UPDATE SET games = scores.games + 1;
            END;
CREATE TRIGGER count_on_update AFTER UPDATE ON rounds
            FOR EACH ROW WHEN (new.choice IS NOT NULL AND old.choice IS NULL) BEGIN
                INSERT INTO scores (player_id, rules, choice, won, first_pick_right, shown, games, cleared) VALUES (
                    new.player_id, new.rules, new.choice, new.won, new.first_pick = new.gold,
                    coalesce(new.shown, ''), 1, 0
                )
                ON CONFLICT (player_id, rules, choice, won, first_pick_right, shown) DO UPDATE SET games = scores.games + 1;
            END;
CREATE INDEX ix_players_seat_code_hash ON players (seat_code_hash);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',4);
INSERT INTO "sqlite_sequence" VALUES('classes',1);
COMMIT;

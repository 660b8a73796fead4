BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
	created_at DATETIME NOT NULL, 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_teacher_hash UNIQUE (teacher_hash)
);
INSERT INTO "classes" VALUES(1,'6J9M2W','ce1b0ad9e0fae0e5660abb56ee97bb4b3e88d912b5a6eeb9606885c6e6d94e81','Sample','guided','minds',NULL,1,0,0,0,'2026-12-25 22:09:16.095493');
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
INSERT INTO "coin_runs" VALUES('089590f6b7a7b5cc',2,734422154,55,70,1,1,53,0,'2026-12-25 22:09:17.019290','{"faces": {"HH": 948, "HT": 992, "TH": 928, "TT": 982}, "first_page": [[0, 13, 19, 38, "prof", false], [1, 20, 15, 35, "prof", false], [2, 16, 12, 42, "prof", false], [3, 11, 18, 41, "prof", false], [4, 13, 21, 36, "prof", false], [5, 15, 13, 42, "prof", false], [6, 15, 17, 38, "prof", false], [7, 20, 13, 37, "prof", false], [8, 19, 19, 32, "prof", false], [9, 15, 24, 31, "prof", false], [10, 19, 16, 35, "prof", false], [11, 28, 11, 31, "prof", false], [12, 15, 21, 34, "prof", false], [13, 12, 16, 42, "prof", false], [14, 25, 18, 27, "prof", false], [15, 16, 17, 37, "prof", false], [16, 15, 17, 38, "prof", false], [17, 16, 17, 37, "prof", false], [18, 15, 20, 35, "prof", false], [19, 15, 15, 40, "prof", false], [20, 21, 14, 35, "prof", false], [21, 19, 20, 31, "prof", false], [22, 15, 21, 34, "prof", false], [23, 16, 20, 34, "prof", false], [24, 11, 17, 42, "prof", false], [25, 17, 22, 31, "prof", false], [26, 18, 22, 30, "prof", false], [27, 15, 21, 34, "prof", false], [28, 19, 20, 31, "prof", false], [29, 18, 14, 38, "prof", false], [30, 21, 19, 30, "prof", false], [31, 23, 11, 36, "prof", false], [32, 22, 14, 34, "prof", false], [33, 20, 14, 36, "prof", false], [34, 18, 17, 35, "prof", false], [35, 13, 28, 29, "prof", false], [36, 15, 18, 37, "prof", false], [37, 16, 13, 41, "prof", false], [38, 20, 21, 29, "prof", false], [39, 9, 24, 37, "prof", false], [40, 14, 21, 35, "prof", false], [41, 21, 21, 28, "prof", false], [42, 17, 23, 30, "prof", false], [43, 12, 12, 46, "prof", false], [44, 18, 18, 34, "prof", false], [45, 17, 22, 31, "prof", false], [46, 22, 17, 31, "prof", false], [47, 19, 18, 33, "prof", false], [48, 18, 20, 32, "prof", false], [49, 19, 23, 28, "prof", false]]}',0);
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
INSERT INTO "host_rounds" VALUES(2,1,3,3,1,0,'2026-12-25 22:09:16.768840',0);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" TEXT NOT NULL, 
	class_id INTEGER, 
	seat INTEGER, 
	nickname TEXT, 
	real_name TEXT, 
	removed BOOLEAN NOT NULL, 
	seat_code_hash TEXT, 
	seat_code_expires DATETIME, 
	guess TEXT, 
	coin_guess TEXT, 
	final_guess TEXT, 
	transfer TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT uq_players_key UNIQUE ("key"), 
	CONSTRAINT uq_players_class_id UNIQUE (class_id, seat), 
	CONSTRAINT fk_players_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1,'e53c76f45c2d7326c9daa0ecc0b47860:6J9M2W',1,1,'Eager Seahorse','Zoë',0,NULL,NULL,'same',NULL,NULL,NULL,'2026-12-25 22:09:16.276918');
INSERT INTO "players" VALUES(2,'8c0f57087daf17e08bdaa6ab6ba0c196:6J9M2W',1,2,'Jazzy Antelope','=1+1',0,NULL,NULL,NULL,NULL,NULL,NULL,'2026-12-25 22:09:16.311231');
INSERT INTO "players" VALUES(3,'58a1bb3c3613f3b57649e55253f24f0a:6J9M2W',1,3,'Noble Dolphin','Removed',1,NULL,NULL,NULL,NULL,NULL,NULL,'2026-12-25 22:09:16.325508');
INSERT INTO "players" VALUES(4,'8e8327820b490be81663691a05342121',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,'2026-12-25 22:09:16.893153');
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
INSERT INTO "rounds" VALUES(1,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2026-12-25 22:09:16.429363');
INSERT INTO "rounds" VALUES(1,2,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2026-12-25 22:09:16.476075');
INSERT INTO "rounds" VALUES(1,3,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2026-12-25 22:09:16.528952');
INSERT INTO "rounds" VALUES(1,4,2,'3-1-classic','decide','3',1,NULL,NULL,NULL,NULL,'2026-12-25 22:09:16.571278');
INSERT INTO "rounds" VALUES(2,1,1,'3-1-classic','over','2',1,1,'stay','lower',1,'2026-12-25 22:09:16.616293');
INSERT INTO "rounds" VALUES(2,2,5,'10-3-classic','over','2 4 9',1,3,'switch',NULL,0,'2026-12-25 22:09:16.709412');
INSERT INTO "rounds" VALUES(3,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2026-12-25 22:09:16.814342');
INSERT INTO "rounds" VALUES(4,1,1,'3-1-classic','over','2',1,3,'switch','lower',0,'2026-12-25 22:09:16.917054');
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
INSERT INTO "secrets" VALUES('session','847e7e2aaf12154b8ad8c853edbd8e41660975dbc0cb3a187a3bb053661959cb');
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
INSERT INTO "strategy_runs" VALUES('20a78b484df905bc',1,965120263,'3-1-classic',300,103,400,270,'2026-12-25 22:09:16.953231','{"strategy": {"beginning": "SWSSWWW", "stays": 3, "switches": 4, "repeat": 100}, "outcomes": [["stay", true, true, "higher", 51], ["stay", false, false, "higher", 93], ["stay", true, true, "lower", 52], ["stay", false, false, "lower", 104], ["switch", true, false, "lower", 133], ["switch", false, true, "lower", 67], ["switch", true, false, "higher", 137], ["switch", false, true, "higher", 63]], "running": {"stay": [[1, 1], [2, 1], [3, 2], [4, 3], [5, 3], [6, 4], [7, 4], [8, 4], [9, 4], [10, 5], [11, 6], [12, 7], [13, 8], [14, 8], [16, 9], [17, 9], [19, 11], [21, 12], [23, 14], [25, 15], [28, 15], [31, 17], [34, 17], [37, 19], [41, 21], [45, 22], [49, 22], [54, 22], [60, 24], [66, 26], [72, 27], [79, 31], [87, 35], [96, 36], [105, 40], [116, 43], [128, 46], [140, 49], [154, 53], [170, 62], [187, 64], [205, 72], [226, 79], [248, 87], [273, 92], [300, 103]], "switch": [[1, 1], [2, 2], [3, 2], [4, 3], [5, 4], [6, 4], [7, 5], [8, 5], [9, 5], [10, 6], [11, 6], [12, 7], [13, 7], [15, 8], [16, 9], [18, 11], [20, 13], [22, 15], [24, 17], [27, 19], [30, 22], [33, 24], [36, 27], [40, 31], [44, 34], [49, 38], [54, 42], [60, 45], [66, 49], [73, 54], [81, 59], [89, 63], [99, 71], [109, 77], [121, 85], [133, 94], [147, 105], [163, 116], [180, 129], [199, 140], [220, 155], [243, 168], [268, 187], [296, 209], [328, 226], [362, 248], [400, 270]]}}',0);
INSERT INTO "strategy_runs" VALUES('5d951e8d2430258f',4,913189317,'5-3-clueless',21,7,23,14,'2026-12-25 22:09:16.995772','{"strategy": {"beginning": "SW", "stays": 1, "switches": 1, "repeat": 50}, "outcomes": [["stay", false, false, null, 14], ["no_choice", false, false, null, 56], ["stay", true, true, null, 7], ["switch", false, true, null, 9], ["switch", true, false, null, 14]], "running": {"stay": [[1, 0], [2, 0], [3, 1], [4, 1], [5, 1], [6, 1], [7, 2], [8, 2], [9, 2], [10, 2], [11, 2], [12, 3], [13, 3], [14, 3], [15, 3], [16, 4], [17, 4], [18, 5], [19, 5], [20, 6], [21, 7]], "switch": [[1, 0], [2, 0], [3, 1], [4, 2], [5, 3], [6, 4], [7, 5], [8, 6], [9, 7], [10, 8], [11, 9], [12, 9], [13, 10], [14, 10], [15, 10], [16, 10], [17, 11], [18, 12], [19, 13], [20, 14], [21, 14], [22, 14], [23, 14]]}}',0);
CREATE INDEX ix_players_seat_code_hash ON players (seat_code_hash);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('players',4);
COMMIT;

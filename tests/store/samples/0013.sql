BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0013');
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
INSERT INTO "answers" VALUES(1,'guess','same',0,'2027-01-01 00:15:38.003163');
INSERT INTO "answers" VALUES(5,'answer_1','1/3',0,'2027-01-01 00:15:39.621783');
INSERT INTO "answers" VALUES(5,'answer_2','90%',0,'2027-01-01 00:15:39.621792');
INSERT INTO "answers" VALUES(5,'answer_3','0.4',0,'2027-01-01 00:15:39.621795');
INSERT INTO "answers" VALUES(5,'clueless_guess','same',0,'2027-01-01 00:15:39.588173');
INSERT INTO "answers" VALUES(5,'explanation','He only guessed.',0,'2027-01-01 00:15:39.621797');
INSERT INTO "answers" VALUES(10,'answer_1','4/5',0,'2027-01-01 00:15:40.613489');
INSERT INTO "answers" VALUES(10,'answer_2','1/10',0,'2027-01-01 00:15:40.613496');
INSERT INTO "answers" VALUES(10,'answer_3','3/4',0,'2027-01-01 00:15:40.613499');
INSERT INTO "answers" VALUES(10,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 00:15:40.613501');
INSERT INTO "answers" VALUES(11,'answer_1','7/8',0,'2027-01-01 00:15:40.681615');
INSERT INTO "answers" VALUES(11,'answer_2','1',0,'2027-01-01 00:15:40.681621');
INSERT INTO "answers" VALUES(11,'answer_3','1',0,'2027-01-01 00:15:40.681624');
INSERT INTO "answers" VALUES(11,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 00:15:40.681626');
INSERT INTO "answers" VALUES(12,'answer_1','14/15',0,'2027-01-01 00:15:40.751869');
INSERT INTO "answers" VALUES(12,'answer_2','1/8',0,'2027-01-01 00:15:40.751876');
INSERT INTO "answers" VALUES(12,'answer_3','1',0,'2027-01-01 00:15:40.751879');
INSERT INTO "answers" VALUES(12,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 00:15:40.751881');
INSERT INTO "answers" VALUES(13,'answer_1','17/18',0,'2027-01-01 00:15:41.413560');
INSERT INTO "answers" VALUES(13,'answer_2','1/5',0,'2027-01-01 00:15:41.413567');
INSERT INTO "answers" VALUES(13,'answer_3','99/100',0,'2027-01-01 00:15:41.413570');
INSERT INTO "answers" VALUES(13,'attempt','2',0,'2027-01-01 00:15:41.413574');
INSERT INTO "answers" VALUES(13,'attempt/allowed','3',0,'2027-01-01 00:15:41.438828');
INSERT INTO "answers" VALUES(13,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 00:15:41.413572');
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
	created_at DATETIME NOT NULL, steps TEXT DEFAULT 'predict play reveal strategy why coins vote' NOT NULL, ask_ids BOOLEAN DEFAULT 0 NOT NULL, language TEXT DEFAULT 'en' NOT NULL, problem_set INTEGER DEFAULT '1' NOT NULL, due_at DATETIME, times_erased INTEGER DEFAULT '0' NOT NULL, topic TEXT DEFAULT 'doors' NOT NULL, 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_teacher_hash UNIQUE (teacher_hash)
);
INSERT INTO "classes" VALUES(1,'RR7298','8ec2459b9648f3d0562b3afa9efe4d91765e680e579bd5de6f3c616d4d970c76','Sample','guided','doors',NULL,1,0,0,0,'2027-01-01 00:15:37.185938','predict play reveal why tree ticket',0,'en',2,NULL,0,'doors');
INSERT INTO "classes" VALUES(2,'HP2CP8','fbc166c939b0739bd0d3fff0c90a5634d44b48295010195b81485d89019f418f','Year 9','free','clueless_predict',NULL,0,0,0,0,'2027-01-01 00:15:39.398019','clueless',1,'en',2,NULL,0,'doors');
INSERT INTO "classes" VALUES(3,'P9F7RN','1890f9e4dee1386fb576f0f56fc90bb619e8a982b9e6fe4c350201f527aed55d','Year 9','unplugged','predict',NULL,0,0,0,0,'2027-01-01 00:15:39.766579','predict play reveal why tree ticket',0,'fr',2,NULL,0,'doors');
INSERT INTO "classes" VALUES(4,'2PM8PR','7eca85a3542484a16a580f334e6433c9c8d9f0b50981b326413d5411d1c7bbc9','Year 9','free','play',NULL,1,0,0,0,'2027-01-01 00:15:40.449330','play',1,'en',2,'2020-01-01 10:00:00.000000',0,'doors');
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
INSERT INTO "coin_runs" VALUES('cab7fc4e4e6fc5b2',2,980338159,55,70,0,1,54,0,'2027-01-01 00:15:41.700723','{"faces": {"HH": 954, "HT": 955, "TH": 934, "TT": 1007}, "first_page": [[0, 18, 20, 32, "prof", false], [1, 20, 21, 29, "prof", false], [2, 18, 17, 35, "prof", false], [3, 19, 17, 34, "prof", false], [4, 20, 22, 28, "prof", false], [5, 21, 12, 37, "prof", false], [6, 16, 14, 40, "prof", false], [7, 14, 22, 34, "prof", false], [8, 17, 16, 37, "prof", false], [9, 16, 16, 38, "prof", false], [10, 19, 23, 28, "prof", false], [11, 18, 15, 37, "prof", false], [12, 11, 20, 39, "prof", false], [13, 21, 22, 27, "prof", false], [14, 18, 17, 35, "prof", false], [15, 7, 25, 38, "prof", false], [16, 16, 17, 37, "prof", false], [17, 13, 16, 41, "prof", false], [18, 17, 15, 38, "prof", false], [19, 19, 14, 37, "prof", false], [20, 14, 16, 40, "prof", false], [21, 19, 21, 30, "prof", false], [22, 21, 27, 22, "group_b", false], [23, 26, 12, 32, "prof", false], [24, 18, 21, 31, "prof", false], [25, 14, 23, 33, "prof", false], [26, 20, 23, 27, "prof", false], [27, 21, 12, 37, "prof", false], [28, 11, 24, 35, "prof", false], [29, 16, 22, 32, "prof", false], [30, 17, 22, 31, "prof", false], [31, 16, 22, 32, "prof", false], [32, 21, 15, 34, "prof", false], [33, 18, 15, 37, "prof", false], [34, 15, 15, 40, "prof", false], [35, 28, 12, 30, "prof", false], [36, 17, 17, 36, "prof", false], [37, 17, 16, 37, "prof", false], [38, 16, 19, 35, "prof", false], [39, 18, 11, 41, "prof", false], [40, 18, 15, 37, "prof", false], [41, 17, 17, 36, "prof", false], [42, 20, 20, 30, "prof", false], [43, 14, 19, 37, "prof", false], [44, 20, 22, 28, "prof", false], [45, 19, 15, 36, "prof", false], [46, 13, 22, 35, "prof", false], [47, 13, 25, 32, "prof", false], [48, 19, 20, 31, "prof", false], [49, 13, 21, 36, "prof", false]]}',0);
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
INSERT INTO "comparisons" VALUES('065830831a5a8fe3',7,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[3, 1], [2, 1]], "before": null}',4,'2027-01-01 00:15:39.205298',1);
INSERT INTO "comparisons" VALUES('3b4c19bb1e2cb0e4',339513621,'3-1-classic','{"entries": [["", "SW", 1, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[2, 0], [2, 2]], "before": null}',6,'2027-01-01 00:15:40.378844',0);
INSERT INTO "comparisons" VALUES('1593f53da49547ed',219556306,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1000], ["", "WW", 0, 2, 1000]], "tallies": [[3000, 1410], [2000, 1334]], "before": [[3, 1], [2, 1]]}',4,'2027-01-01 00:15:41.799382',0);
CREATE TABLE connection_checks (
	mark TEXT NOT NULL, 
	passed_at DATETIME NOT NULL, 
	CONSTRAINT pk_connection_checks PRIMARY KEY (mark)
);
CREATE TABLE corrections (
	player_id INTEGER NOT NULL, 
	real_name TEXT, 
	student_id TEXT, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_corrections PRIMARY KEY (player_id), 
	CONSTRAINT fk_corrections_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "corrections" VALUES(13,'Bo Ng','2','2027-01-01 00:15:41.297417');
CREATE TABLE earlier_attempts (
	player_id INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	given JSON NOT NULL, 
	explanation TEXT NOT NULL, 
	points INTEGER, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_earlier_attempts PRIMARY KEY (player_id, attempt), 
	CONSTRAINT fk_earlier_attempts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "earlier_attempts" VALUES(13,1,'{"answer_1": "1", "answer_2": "1", "answer_3": "1"}','=It is not even.
The <b>host</b> knows.',NULL,'2027-01-01 00:15:41.255334');
CREATE TABLE erasures (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_code TEXT, 
	player_keys JSON NOT NULL
);
CREATE TABLE gradebooks (
	class_id INTEGER NOT NULL, 
	detail JSON NOT NULL, 
	CONSTRAINT pk_gradebooks PRIMARY KEY (class_id), 
	CONSTRAINT fk_gradebooks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "gradebooks" VALUES(4,'{"headings": ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"], "names": [0], "ids": [1, 2, 3], "rows": [["Voss, Ty", "101", "007123", "tvoss", "Stats A"], ["Pe\u00f1a Ruiz, Ana Luc\u00eda", "102", "007124", "apena", "Stats A"]], "lms": "canvas"}');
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
INSERT INTO "hand_tosses" VALUES(0,1,0,1,'HT',4,'2027-01-01 00:15:39.114325');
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
INSERT INTO "host_rounds" VALUES(2,1,2,1,3,1,'2027-01-01 00:15:38.811349',1);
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
	student_id TEXT, plain_name TEXT, plain_id TEXT, 
	CONSTRAINT fk_players_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_players_key UNIQUE ("key"), 
	CONSTRAINT uq_players_class_id UNIQUE (class_id, seat)
);
INSERT INTO "players" VALUES(1,'82321e8ed4b6d4c9d50db99f191e58ae:RR7298',1,1,'Eager Seahorse','Zoë',0,NULL,NULL,'2027-01-01 00:15:37.773001',NULL,'zoe',NULL);
INSERT INTO "players" VALUES(2,'6d833a805d63b79329f34f96e46fb952:RR7298',1,2,'Jazzy Antelope','=1+1',0,NULL,NULL,'2027-01-01 00:15:37.952256',NULL,'11',NULL);
INSERT INTO "players" VALUES(3,'e4f6ee7dbb65ea1f711faebbf3e5da2c:RR7298',1,3,'Noble Dolphin','Removed',1,NULL,NULL,'2027-01-01 00:15:37.975245',NULL,'removed',NULL);
INSERT INTO "players" VALUES(4,'352b37e0acdb1c7a85a238a63e60c1e3',NULL,NULL,NULL,NULL,0,NULL,NULL,'2027-01-01 00:15:39.019918',NULL,NULL,NULL);
INSERT INTO "players" VALUES(5,'d9371c634be6be5dd8c6b40f759d68dc:HP2CP8',2,1,'Epic Meerkat',NULL,0,NULL,NULL,'2027-01-01 00:15:39.472394','007',NULL,'7');
INSERT INTO "players" VALUES(6,'screen:P9F7RN',3,NULL,NULL,NULL,0,NULL,NULL,'2027-01-01 00:15:40.139130',NULL,NULL,NULL);
INSERT INTO "players" VALUES(10,'425e729fb3b0d0e7e28b6880d2e1c2d9:2PM8PR',4,1,'Gentle Badger','Ty Voss',0,NULL,NULL,'2027-01-01 00:15:40.494142','7123','ty voss','7123');
INSERT INTO "players" VALUES(11,'ab36712779690510add44080cadcf5af:2PM8PR',4,2,'Lucky Eagle','Ty Voss',0,NULL,NULL,'2027-01-01 00:15:40.634448','7123','ty voss','7123');
INSERT INTO "players" VALUES(12,'25122c41bf79c141cf264cece0867351:2PM8PR',4,3,'Snowy Hedgehog','Ana Peña',0,NULL,NULL,'2027-01-01 00:15:40.708993','oops','ana pena','oops');
INSERT INTO "players" VALUES(13,'a91de9a42b70503bcc705de7affde788:2PM8PR',4,4,'Calm Lark','Bo Ng',0,NULL,NULL,'2027-01-01 00:15:41.209753','1','bo ng','1');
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
INSERT INTO "rounds" VALUES(1,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2027-01-01 00:15:38.213604');
INSERT INTO "rounds" VALUES(1,2,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2027-01-01 00:15:38.278209');
INSERT INTO "rounds" VALUES(1,3,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2027-01-01 00:15:38.328580');
INSERT INTO "rounds" VALUES(1,4,2,'3-1-classic','decide','3',1,NULL,NULL,NULL,NULL,'2027-01-01 00:15:38.380739');
INSERT INTO "rounds" VALUES(2,1,1,'3-1-classic','over','2',1,1,'stay','lower',1,'2027-01-01 00:15:38.419075');
INSERT INTO "rounds" VALUES(2,2,5,'10-3-classic','over','2 4 9',1,3,'switch',NULL,0,'2027-01-01 00:15:38.509854');
INSERT INTO "rounds" VALUES(3,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2027-01-01 00:15:38.855101');
INSERT INTO "rounds" VALUES(4,1,1,'3-1-classic','over','2',1,3,'switch','lower',0,'2027-01-01 00:15:39.047035');
INSERT INTO "rounds" VALUES(6,1,2,'3-1-classic','reveal','',1,NULL,NULL,NULL,NULL,'2027-01-01 00:15:40.140596');
CREATE TABLE "rulings" (
	player_id INTEGER NOT NULL, 
	points INTEGER, 
	chosen_at DATETIME, 
	played_at DATETIME NOT NULL, 
	identified JSON, 
	chosen_over JSON, 
	CONSTRAINT pk_rulings PRIMARY KEY (player_id), 
	CONSTRAINT fk_rulings_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rulings" VALUES(11,2,'2027-01-01 00:15:41.182087','2027-01-01 00:15:41.472607',NULL,'[1, 2]');
INSERT INTO "rulings" VALUES(12,NULL,NULL,'2027-01-01 00:15:41.157590','{"seen": ["Ana Pe\u00f1a", "oops"], "student": ["cd090d36e5f9-1", "Pe\u00f1a Ruiz, Ana Luc\u00eda", ["102", "007124", "apena"]], "considered": [["cd090d36e5f9-1", "Pe\u00f1a Ruiz, Ana Luc\u00eda", ["102", "007124", "apena"]]]}',NULL);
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
INSERT INTO "secrets" VALUES('session','24d4a263601f462d8bf29c2636b363daf898571952ca97eb8785701d58738fc7');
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
INSERT INTO "strategy_runs" VALUES('f726d8ca9e5d6b2d',1,655934894,'3-1-classic',300,93,400,270,'2027-01-01 00:15:41.570244','{"strategy": {"beginning": "SWSSWWW", "stays": 3, "switches": 4, "repeat": 100}, "outcomes": [["stay", true, true, "higher", 51], ["stay", true, true, "lower", 42], ["stay", false, false, "lower", 116], ["stay", false, false, "higher", 91], ["switch", true, false, "higher", 137], ["switch", true, false, "lower", 133], ["switch", false, true, "lower", 71], ["switch", false, true, "higher", 59]], "running": {"stay": [[1, 1], [2, 2], [3, 2], [4, 3], [5, 4], [6, 4], [7, 4], [8, 5], [9, 5], [10, 5], [11, 6], [12, 7], [13, 7], [14, 7], [16, 8], [17, 9], [19, 10], [21, 11], [23, 12], [25, 13], [28, 15], [31, 17], [34, 18], [37, 19], [41, 19], [45, 20], [49, 22], [54, 23], [60, 26], [66, 28], [72, 30], [79, 30], [87, 32], [96, 32], [105, 36], [116, 39], [128, 43], [140, 45], [154, 46], [170, 48], [187, 52], [205, 58], [226, 63], [248, 71], [273, 80], [300, 93]], "switch": [[1, 1], [2, 2], [3, 3], [4, 4], [5, 5], [6, 6], [7, 7], [8, 8], [9, 9], [10, 9], [11, 10], [12, 10], [13, 11], [15, 12], [16, 12], [18, 14], [20, 16], [22, 17], [24, 18], [27, 19], [30, 21], [33, 23], [36, 25], [40, 27], [44, 30], [49, 33], [54, 36], [60, 39], [66, 43], [73, 46], [81, 49], [89, 55], [99, 63], [109, 71], [121, 80], [133, 89], [147, 100], [163, 112], [180, 121], [199, 133], [220, 149], [243, 167], [268, 184], [296, 199], [328, 224], [362, 242], [400, 270]]}}',0);
INSERT INTO "strategy_runs" VALUES('b2e56a032418f223',4,687649391,'5-3-clueless',16,6,24,8,'2027-01-01 00:15:41.653586','{"strategy": {"beginning": "SW", "stays": 1, "switches": 1, "repeat": 50}, "outcomes": [["stay", false, false, null, 10], ["no_choice", false, false, null, 60], ["stay", true, true, null, 6], ["switch", false, true, null, 16], ["switch", true, false, null, 8]], "running": {"stay": [[1, 0], [2, 1], [3, 1], [4, 2], [5, 2], [6, 2], [7, 3], [8, 3], [9, 4], [10, 5], [11, 5], [12, 6], [13, 6], [14, 6], [15, 6], [16, 6]], "switch": [[1, 0], [2, 1], [3, 1], [4, 2], [5, 3], [6, 3], [7, 3], [8, 4], [9, 4], [10, 5], [11, 5], [12, 5], [13, 5], [14, 6], [15, 6], [16, 7], [17, 7], [18, 7], [19, 7], [20, 8], [21, 8], [22, 8], [23, 8], [24, 8]]}}',0);
CREATE TABLE trials (
	player_id INTEGER NOT NULL, 
	experiment TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	times INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_trials PRIMARY KEY (player_id, experiment, outcome), 
	CONSTRAINT fk_trials_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE typed_counts (
	player_id INTEGER NOT NULL, 
	sheet TEXT NOT NULL, 
	line INTEGER NOT NULL, 
	counts JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_typed_counts PRIMARY KEY (player_id, sheet, line), 
	CONSTRAINT fk_typed_counts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "typed_counts" VALUES(6,'hands/guess',0,'{"stay": 0, "switch": 0, "same": 12}','2027-01-01 00:15:40.219071');
INSERT INTO "typed_counts" VALUES(6,'pairs/play',2,'{"stay_games": 9, "stay_wins": 3, "switch_games": 0, "switch_wins": 0}','2027-01-01 00:15:40.323006');
CREATE TABLE verifications (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	program TEXT NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, 
	CONSTRAINT pk_verifications PRIMARY KEY (id), 
	CONSTRAINT fk_verifications_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "verifications" VALUES('7026cc53b646fa15',4,'strategy','2027-01-01 00:15:41.851915','{"findings": [{"name": "rates.wrong", "facts": {"all_stay": 0.33, "all_switch": 0.5, "mixed": 0.458, "fair_all_stay": 0.333, "fair_all_switch": 0.667, "fair_mixed": 0.583}, "quotes": [], "guess": "either_card", "gauges": [["all_stay", 330, 265, 400], ["all_switch", 500, 605, 726], ["mixed", 458, 531, 635]]}], "doubts": [], "passed": []}');
INSERT INTO "verifications" VALUES('c613363205285fd5',4,'coins','2027-01-01 00:15:42.002826','{"findings": [], "doubts": [{"name": "size.few_ties_of_two", "facts": {}, "quotes": [], "guess": "", "gauges": []}], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('141dc0a6120a2766',4,'coins','2027-01-01 00:15:42.086423','{"findings": [{"name": "total.wrong", "facts": {"total": 832, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=586 (58.6%)"]], "guess": "ties_to_nobody", "gauges": [["wins", 832, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('a918e222ce022a12',4,'coins','2027-01-01 00:15:42.183019','{"findings": [{"name": "total.wrong", "facts": {"total": 1253, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=246 (24.6%); Prof=748 (74.8%)"]], "guess": "ties_to_everybody", "gauges": [["wins", 1253, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('266c95350d21caaf',4,'coins','2027-01-01 00:15:42.278637','{"findings": [{"name": "ties.share", "facts": {"side": "group_b", "wins": 291, "alone": 123, "fair": 170}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=291 (29.1%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 154, 200], ["group_b", 291, 149, 193], ["prof", 586, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('f166c316be1678f3',4,'coins','2027-01-01 00:15:42.393394','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 754, "alone": 586, "fair": 653}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=754 (75.4%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 154, 200], ["group_b", 123, 149, 193], ["prof", 754, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('383a6cfc3223b88c',4,'coins','2027-01-01 00:15:42.485612','{"findings": [{"name": "ties.share", "facts": {"side": "group_a", "wins": 259, "alone": 123, "fair": 177}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=155 (15.5%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 259, 154, 200], ["group_b", 155, 149, 193], ["prof", 586, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('2405d58d54ce9c75',4,'coins','2027-01-01 00:15:42.576910','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 518, "alone": 588, "fair": 657}, "quotes": [[2003, "Wins: Group A=228 (22.8%); Group B=254 (25.4%); Prof=518 (51.8%)"]], "guess": "second_place", "gauges": [["group_a", 228, 137, 183], ["group_b", 254, 161, 208], ["prof", 518, 631, 684]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('4a791889887a223d',4,'coins','2027-01-01 00:15:42.636019','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "group_b", "points": 1148, "fair": 1500}, "quotes": [], "guess": "flipped_again", "gauges": [["group_a", 1554, 1362, 1640], ["group_b", 1148, 1362, 1640], ["prof", 3298, 2839, 3161]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('9e5044df82d92acf',4,'coins','2027-01-01 00:15:42.725771','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "prof", "points": 1977, "fair": 3000}, "quotes": [], "guess": "three_outcomes", "gauges": [["group_a", 1997, 1362, 1640], ["group_b", 2026, 1362, 1640], ["prof", 1977, 2839, 3161]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('190e5d700eaf1031',4,'coins','2027-01-01 00:15:42.805672','{"findings": [{"name": "coins.spread", "facts": {"first_line": 4, "last_line": 2002, "far": 1000, "fair": 219}, "quotes": [], "guess": "once_a_game", "gauges": [["far", 1000, 166, 274]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('7caec31d9182308a',4,'coins','2027-01-01 00:15:42.831384','{"findings": [{"name": "inputs.games", "facts": {"asked": 1000, "games": 6}, "quotes": [[14, "Group A: 238 (23.8%); Group B: 256 (25.6%); Prof: 506 (50.6%)"]], "guess": "swapped_inputs", "gauges": [["games", 6, 1000, 1000]]}], "doubts": [], "passed": [{"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('258fa034475d820d',4,'coins','2027-01-01 00:15:42.917664','{"findings": [{"name": "counts.sum", "facts": {"total": 5, "tosses": 6, "lines": 1000}, "quotes": [[4, "Group A: 1 (16.67%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "loop_ends", "gauges": [["points", 5, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('b1275d7c41a1d455',4,'coins','2027-01-01 00:15:43.016300','{"findings": [{"name": "counts.sum", "facts": {"total": 12, "tosses": 6, "lines": 999}, "quotes": [[6, "Group A: 3 (50.0%); Group B: 2 (33.33%); Prof: 7 (116.67%)"]], "guess": "never_reset", "gauges": [["points", 12, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('d21d2af1f8a87c43',4,'coins','2027-01-01 00:15:43.109640','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 980}, "quotes": [[4, "Group A: 2 (0%); Group B: 1 (0%); Prof: 3 (0%)"]], "guess": "integer_division", "gauges": [["percent", 0.0, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('e946c23166d992ec',4,'coins','2027-01-01 00:15:43.201451','{"findings": [{"name": "percent.wrong", "facts": {"printed": "16", "part": 1, "whole": 6, "rate": 0.16666666666666666, "lines": 804}, "quotes": [[4, "Group A: 2 (33%); Group B: 1 (16%); Prof: 3 (50%)"]], "guess": "integer_division", "gauges": [["percent", 0.16, 0.16666666666666666, 0.16666666666666666]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('038b923f49771c1f',4,'coins','2027-01-01 00:15:43.304951','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0.2", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 1000}, "quotes": [[4, "Group A: 2 (0.2%); Group B: 1 (0.1%); Prof: 3 (0.3%)"]], "guess": "wrong_total", "gauges": [["percent", 0.002, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('bc67940434c8b291',4,'coins','2027-01-01 00:15:43.351389','{"findings": [{"name": "repeats.next", "facts": {"repeated": 999, "distance": 1, "most": 177}, "quotes": [[6, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 999, 0, 177]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('589b4f568643f3dc',4,'coins','2027-01-01 00:15:43.447645','{"findings": [{"name": "repeats.cycle", "facts": {"repeated": 950, "distance": 50, "most": 218}, "quotes": [[104, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 950, 0, 218]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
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
CREATE INDEX ix_verifications_player_id ON verifications (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',13);
INSERT INTO "sqlite_sequence" VALUES('classes',4);
COMMIT;

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0015');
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
INSERT INTO "answers" VALUES(1,'guess','same',0,'2027-01-01 10:23:53.563015');
INSERT INTO "answers" VALUES(5,'answer_1','1/3',0,'2027-01-01 10:23:54.064564');
INSERT INTO "answers" VALUES(5,'answer_2','90%',0,'2027-01-01 10:23:54.064576');
INSERT INTO "answers" VALUES(5,'answer_3','0.4',0,'2027-01-01 10:23:54.064578');
INSERT INTO "answers" VALUES(5,'clueless_guess','same',0,'2027-01-01 10:23:54.048045');
INSERT INTO "answers" VALUES(5,'explanation','He only guessed.',0,'2027-01-01 10:23:54.064580');
INSERT INTO "answers" VALUES(10,'answer_1','3/8',0,'2027-01-01 10:23:54.475344');
INSERT INTO "answers" VALUES(10,'answer_2','1/6',0,'2027-01-01 10:23:54.475355');
INSERT INTO "answers" VALUES(10,'answer_3','75%',0,'2027-01-01 10:23:54.475357');
INSERT INTO "answers" VALUES(10,'explanation','Count them.',0,'2027-01-01 10:23:54.475359');
INSERT INTO "answers" VALUES(10,'fake_flips','HHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHT',0,'2027-01-01 10:23:54.452579');
INSERT INTO "answers" VALUES(10,'real_flips','HTTTHHHTHT',0,'2027-01-01 10:23:54.461110');
INSERT INTO "answers" VALUES(10,'shown/run_guess',NULL,1,'2027-01-01 10:23:54.467515');
INSERT INTO "answers" VALUES(11,'answer_1','3/8',0,'2027-01-01 10:23:54.613973');
INSERT INTO "answers" VALUES(11,'answer_2','1/6',0,'2027-01-01 10:23:54.613983');
INSERT INTO "answers" VALUES(11,'answer_3','75%',0,'2027-01-01 10:23:54.613986');
INSERT INTO "answers" VALUES(11,'explanation','Count them.',0,'2027-01-01 10:23:54.613987');
INSERT INTO "answers" VALUES(11,'shown/sick_guess',NULL,1,'2027-01-01 10:23:54.606193');
INSERT INTO "answers" VALUES(12,'answer_1','3/7',0,'2027-01-01 10:23:54.714761');
INSERT INTO "answers" VALUES(12,'answer_2','7/10',0,'2027-01-01 10:23:54.714782');
INSERT INTO "answers" VALUES(12,'answer_3','1',0,'2027-01-01 10:23:54.714786');
INSERT INTO "answers" VALUES(12,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:54.714788');
INSERT INTO "answers" VALUES(13,'answer_1','2/7',0,'2027-01-01 10:23:54.754394');
INSERT INTO "answers" VALUES(13,'answer_2','1',0,'2027-01-01 10:23:54.754403');
INSERT INTO "answers" VALUES(13,'answer_3','1',0,'2027-01-01 10:23:54.754405');
INSERT INTO "answers" VALUES(13,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:54.754407');
INSERT INTO "answers" VALUES(14,'answer_1','6/35',0,'2027-01-01 10:23:54.860820');
INSERT INTO "answers" VALUES(14,'answer_2','3/8',0,'2027-01-01 10:23:54.860829');
INSERT INTO "answers" VALUES(14,'answer_3','7/8',0,'2027-01-01 10:23:54.860831');
INSERT INTO "answers" VALUES(14,'answer_4','13/16',0,'2027-01-01 10:23:54.860833');
INSERT INTO "answers" VALUES(14,'answer_5','4/11',0,'2027-01-01 10:23:54.860834');
INSERT INTO "answers" VALUES(14,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:54.860836');
INSERT INTO "answers" VALUES(15,'answer_1','7/16',0,'2027-01-01 10:23:54.896135');
INSERT INTO "answers" VALUES(15,'answer_2','1',0,'2027-01-01 10:23:54.896145');
INSERT INTO "answers" VALUES(15,'answer_3','1/10',0,'2027-01-01 10:23:54.896147');
INSERT INTO "answers" VALUES(15,'answer_4','5/8',0,'2027-01-01 10:23:54.896149');
INSERT INTO "answers" VALUES(15,'answer_5','3/20',0,'2027-01-01 10:23:54.896151');
INSERT INTO "answers" VALUES(15,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:54.896152');
INSERT INTO "answers" VALUES(16,'answer_1','2/5',0,'2027-01-01 10:23:54.984678');
INSERT INTO "answers" VALUES(16,'answer_2','3/5',0,'2027-01-01 10:23:54.984686');
INSERT INTO "answers" VALUES(16,'answer_3','39/40',0,'2027-01-01 10:23:54.984688');
INSERT INTO "answers" VALUES(16,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:54.984690');
INSERT INTO "answers" VALUES(17,'answer_1','4/15',0,'2027-01-01 10:23:55.015520');
INSERT INTO "answers" VALUES(17,'answer_2','1',0,'2027-01-01 10:23:55.015527');
INSERT INTO "answers" VALUES(17,'answer_3','1',0,'2027-01-01 10:23:55.015529');
INSERT INTO "answers" VALUES(17,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:55.015530');
INSERT INTO "answers" VALUES(18,'answer_1','3/7',0,'2027-01-01 10:23:55.045718');
INSERT INTO "answers" VALUES(18,'answer_2','5/8',0,'2027-01-01 10:23:55.045725');
INSERT INTO "answers" VALUES(18,'answer_3','1',0,'2027-01-01 10:23:55.045727');
INSERT INTO "answers" VALUES(18,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:55.045729');
INSERT INTO "answers" VALUES(19,'answer_1','2/5',0,'2027-01-01 10:23:55.273718');
INSERT INTO "answers" VALUES(19,'answer_2','5/7',0,'2027-01-01 10:23:55.273728');
INSERT INTO "answers" VALUES(19,'answer_3','24/25',0,'2027-01-01 10:23:55.273731');
INSERT INTO "answers" VALUES(19,'attempt','2',0,'2027-01-01 10:23:55.273734');
INSERT INTO "answers" VALUES(19,'attempt/allowed','3',0,'2027-01-01 10:23:55.283440');
INSERT INTO "answers" VALUES(19,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:55.273733');
INSERT INTO "answers" VALUES(21,'answer_1','1',0,'2027-01-01 10:23:56.481674');
INSERT INTO "answers" VALUES(21,'answer_2','4/7',0,'2027-01-01 10:23:56.481686');
INSERT INTO "answers" VALUES(21,'answer_3','24/25',0,'2027-01-01 10:23:56.481690');
INSERT INTO "answers" VALUES(21,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:56.481692');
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
	created_at DATETIME NOT NULL, steps TEXT DEFAULT 'predict play reveal strategy why coins vote' NOT NULL, ask_ids BOOLEAN DEFAULT 0 NOT NULL, language TEXT DEFAULT 'en' NOT NULL, problem_set INTEGER DEFAULT '1' NOT NULL, due_at DATETIME, times_erased INTEGER DEFAULT '0' NOT NULL, topic TEXT DEFAULT 'doors' NOT NULL, first_id INTEGER, number INTEGER DEFAULT '1' NOT NULL, link_end TEXT DEFAULT '' NOT NULL, checked TEXT DEFAULT '' NOT NULL, from_lms BOOLEAN DEFAULT 0 NOT NULL, explanations_count BOOLEAN, 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_teacher_hash UNIQUE (teacher_hash)
);
INSERT INTO "classes" VALUES(1,'XH2M8R','5d7abbc0b7fdf67139bd8ea18a7261d5f39d73e6990f57f6998e01fdf84a1a18','Sample','guided','doors',NULL,1,0,0,0,'2027-01-01 10:23:53.267724','predict play reveal why tree ticket',0,'en',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(2,'H8XP2X','9fbf8e33b58a421cbf0c98cf5b732f17b720b486fbce9e8ff71c74cc32bd8efe','Year 9','free','clueless_predict',NULL,0,0,0,0,'2027-01-01 10:23:53.988489','clueless',1,'en',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(3,'DR828R','87828af7741174b2ff034e87bcef39a439b9c170d2d2b87b65b8f07f484e3569','Year 9','unplugged','predict',NULL,0,0,0,0,'2027-01-01 10:23:54.121957','predict play reveal why tree ticket',0,'fr',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(4,'RM89JN','73597cfb2be17d99ef678a0b7d27df38a86446da2267008ed973ff9988876822','Year 9','guided','ticket',NULL,0,0,0,0,'2027-01-01 10:23:54.372754','predict play reveal tree coins ticket',0,'en',1,NULL,0,'luck',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(5,'F7ND7N','2fbc8d3fadd97c76f55e80f026fac14c19cd730a814060f2be5f8a80c5f09201','Year 9','guided','ticket',NULL,0,0,0,0,'2027-01-01 10:23:54.509371','predict play reveal tree twist ticket',0,'en',1,NULL,0,'alarms',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(6,'7RC9JN','c9987ddf403c345bc08746310b81da4f57cf6c9d9cf201ac4333bb6c3bebf824','Year 9','free','play',NULL,1,0,0,0,'2027-01-01 10:23:54.642715','play',1,'en',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(7,'RJ829F','f46dc0ad7ea4d38b41b3c598751735667c9ccc0e5c39798e41be3e968c09c19b','Year 9','guided','predict',NULL,1,0,0,0,'2027-01-01 10:23:54.777291','predict play reveal tree coins ticket',1,'en',1,NULL,0,'luck',6,2,'4cd6b804','',0,NULL);
INSERT INTO "classes" VALUES(8,'DT9KC2','edd7ca6e54de3f3341fc8d9704d11bdd721b6eaa739f86b5bb4c2bd703081617','Year 9','free','ticket',NULL,1,0,0,0,'2027-01-01 10:23:54.811784','ticket',1,'en',1,NULL,0,'luck',6,3,'45056ef3','doors/several_left/0 doors/several_picks/0 luck/spinner/0 luck/dice/0 luck/raffle/0',0,NULL);
INSERT INTO "classes" VALUES(9,'22W29C','b42ad883d2478e2298d6207def55c63ff56559e725cda38d834c3b6b258dc5f9','Year 9','free','play',NULL,1,0,0,0,'2027-01-01 10:23:54.946858','play',1,'en',3,'2020-01-01 10:00:00.000000',0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(10,'DX2HD7','a6d3e5d0f8e42e3bdb81ff6370b5312e63e77cb661c89b87563057b39a17d1ca','Maths','free','play',NULL,0,0,0,0,'2027-01-01 10:23:56.423169','play',0,'en',3,NULL,0,'doors',NULL,1,'','',1,1);
INSERT INTO "classes" VALUES(11,'RM78WF','88d6873a7d3629a3c2fd4c2118c27d88b32569b723e6f16263d4fccbf9c150fc','Maths','free','ticket',NULL,0,0,0,0,'2027-01-01 10:23:56.516936','ticket',0,'en',3,NULL,0,'doors',10,2,'f4f5a35f','doors/several_left/0 doors/several_picks/0 doors/jars/0',1,0);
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
INSERT INTO "coin_runs" VALUES('5af8da5515a6c574',2,357701128,55,70,1,0,54,1,'2027-01-01 10:23:55.377375','{"faces": {"HH": 962, "HT": 970, "TH": 969, "TT": 949}, "first_page": [[0, 20, 18, 32, "prof", false], [1, 21, 19, 30, "prof", false], [2, 16, 23, 31, "prof", false], [3, 17, 16, 37, "prof", false], [4, 20, 20, 30, "prof", false], [5, 18, 13, 39, "prof", false], [6, 13, 16, 41, "prof", false], [7, 16, 20, 34, "prof", false], [8, 15, 16, 39, "prof", false], [9, 21, 20, 29, "prof", false], [10, 26, 18, 26, "group_a", true], [11, 15, 18, 37, "prof", false], [12, 16, 20, 34, "prof", false], [13, 16, 20, 34, "prof", false], [14, 21, 17, 32, "prof", false], [15, 20, 20, 30, "prof", false], [16, 18, 15, 37, "prof", false], [17, 17, 13, 40, "prof", false], [18, 15, 20, 35, "prof", false], [19, 14, 15, 41, "prof", false], [20, 15, 18, 37, "prof", false], [21, 11, 16, 43, "prof", false], [22, 18, 18, 34, "prof", false], [23, 20, 23, 27, "prof", false], [24, 14, 15, 41, "prof", false], [25, 15, 18, 37, "prof", false], [26, 21, 16, 33, "prof", false], [27, 16, 24, 30, "prof", false], [28, 19, 18, 33, "prof", false], [29, 18, 17, 35, "prof", false], [30, 12, 16, 42, "prof", false], [31, 15, 12, 43, "prof", false], [32, 20, 10, 40, "prof", false], [33, 17, 23, 30, "prof", false], [34, 23, 16, 31, "prof", false], [35, 17, 19, 34, "prof", false], [36, 18, 15, 37, "prof", false], [37, 18, 16, 36, "prof", false], [38, 16, 15, 39, "prof", false], [39, 18, 16, 36, "prof", false], [40, 14, 15, 41, "prof", false], [41, 23, 18, 29, "prof", false], [42, 25, 13, 32, "prof", false], [43, 12, 18, 40, "prof", false], [44, 18, 19, 33, "prof", false], [45, 20, 14, 36, "prof", false], [46, 13, 15, 42, "prof", false], [47, 14, 19, 37, "prof", false], [48, 19, 17, 34, "prof", false], [49, 17, 14, 39, "prof", false]]}',0);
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
INSERT INTO "comparisons" VALUES('71ad8d7edab465db',7,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[3, 1], [2, 1]], "before": null}',4,'2027-01-01 10:23:53.938035',1);
INSERT INTO "comparisons" VALUES('9bd65e53b71352e2',339513621,'3-1-classic','{"entries": [["", "SW", 1, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[2, 0], [2, 2]], "before": null}',6,'2027-01-01 10:23:54.346947',0);
INSERT INTO "comparisons" VALUES('c2e39cb47e8779aa',261897306,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1000], ["", "WW", 0, 2, 1000]], "tallies": [[3000, 1361], [2000, 1318]], "before": [[3, 1], [2, 1]]}',4,'2027-01-01 10:23:55.415489',0);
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
INSERT INTO "corrections" VALUES(19,'Bo Ng','2','2027-01-01 10:23:55.224161');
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
INSERT INTO "earlier_attempts" VALUES(19,1,'{"answer_1": "1", "answer_2": "1", "answer_3": "1"}','=It is not even.
The <b>host</b> knows.',NULL,'2027-01-01 10:23:55.205125');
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
INSERT INTO "gradebooks" VALUES(9,'{"headings": ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"], "names": [0], "ids": [1, 2, 3], "rows": [["Voss, Ty", "101", "007123", "tvoss", "Stats A"], ["Pe\u00f1a Ruiz, Ana Luc\u00eda", "102", "007124", "apena", "Stats A"]], "lms": "canvas"}');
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
INSERT INTO "hand_tosses" VALUES(0,1,0,1,'HT',4,'2027-01-01 10:23:53.906235');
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
INSERT INTO "host_rounds" VALUES(2,1,1,1,2,0,'2027-01-01 10:23:53.782702',0);
CREATE TABLE lms_links (
	link TEXT NOT NULL, 
	class_id INTEGER, 
	platform_id TEXT NOT NULL, 
	course TEXT NOT NULL, 
	choices JSON NOT NULL, 
	line_item TEXT, 
	seat_secret TEXT, 
	CONSTRAINT pk_lms_links PRIMARY KEY (link), 
	CONSTRAINT uq_lms_links_class_id UNIQUE (class_id), 
	CONSTRAINT fk_lms_links_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE SET NULL
);
INSERT INTO "lms_links" VALUES('70b4dfab1b889a64a5fb2258d57f97c703297937f1a958847bf726da29906c72',10,'389a9e7a055ee272','6780f95feaa8c73f35026bd4b9444f4ff3fc1629cd609bcb35786cb643b05e84','{"topic": "doors", "steps": "play", "pace": "free", "language": "en", "explanations": "yes"}','https://127.0.0.1:37151/lineitem?column=quiz','f1024bdba2a30d4ef00688dae5f01df8');
INSERT INTO "lms_links" VALUES('cf833bb831d0f4ad4d2733fb6dfe3412420085a5a04ef2549cf409b6a53d3954',11,'389a9e7a055ee272','6780f95feaa8c73f35026bd4b9444f4ff3fc1629cd609bcb35786cb643b05e84','{"topic": "doors", "steps": "ticket", "covers": "doors", "pace": "free", "language": "en", "explanations": "no"}','https://127.0.0.1:37151/lineitem?column=check','f1024bdba2a30d4ef00688dae5f01df8');
CREATE TABLE lms_platforms (
	id TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	login_url TEXT NOT NULL, 
	keys_url TEXT NOT NULL, 
	token_url TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	deployments JSON NOT NULL, 
	other_origins JSON NOT NULL, 
	CONSTRAINT pk_lms_platforms PRIMARY KEY (id)
);
INSERT INTO "lms_platforms" VALUES('389a9e7a055ee272','https://127.0.0.1:1','client-1','https://127.0.0.1:37151/auth?site=1','https://127.0.0.1:37151/keys','https://127.0.0.1:37151/token','https://127.0.0.1:37151/token','["1"]','[]');
CREATE TABLE outbox (
	player_id INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	changes INTEGER NOT NULL, 
	tries INTEGER NOT NULL, 
	was_sent BOOLEAN NOT NULL, 
	due_at DATETIME NOT NULL, 
	busy_until DATETIME NOT NULL, 
	refusal TEXT, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_outbox PRIMARY KEY (player_id), 
	CONSTRAINT fk_outbox_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES(20,'bo','no_mark',0,0,0,'2027-01-01 10:23:56.430662','2027-01-01 10:23:56.430676',NULL,'2027-01-01 10:23:56.430680');
INSERT INTO "outbox" VALUES(21,'ana','unmarked',1,1,0,'2027-01-01 10:23:56.497590','2027-01-01 10:23:57.492320',NULL,'2027-01-01 10:23:56.453845');
INSERT INTO "outbox" VALUES(22,'ana','no_mark',0,0,0,'2027-01-01 10:23:56.521327','2027-01-01 10:23:56.521333',NULL,'2027-01-01 10:23:56.521336');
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
	CONSTRAINT uq_players_key UNIQUE ("key"), 
	CONSTRAINT fk_players_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_players_class_id UNIQUE (class_id, seat)
);
INSERT INTO "players" VALUES(1,'05d1f17a5afe3723220bdf4c36ea28f9:XH2M8R',1,1,'Eager Seahorse','Zoë',0,NULL,NULL,'2027-01-01 10:23:53.475846',NULL,'zoe',NULL);
INSERT INTO "players" VALUES(2,'b39bdbc0670e854ae34d15c9848d33fd:XH2M8R',1,2,'Jazzy Antelope','=1+1',0,NULL,NULL,'2027-01-01 10:23:53.541596',NULL,'11',NULL);
INSERT INTO "players" VALUES(3,'4f0cdc13b1b8462d057dceb8bed5e2de:XH2M8R',1,3,'Noble Dolphin','Removed',1,NULL,NULL,'2027-01-01 10:23:53.552593',NULL,'removed',NULL);
INSERT INTO "players" VALUES(4,'12263d9e9476905d3372e076f92f7bd8',NULL,NULL,NULL,NULL,0,NULL,NULL,'2027-01-01 10:23:53.864305',NULL,NULL,NULL);
INSERT INTO "players" VALUES(5,'2494fc86fe15e0c70370b27af07788d8:H8XP2X',2,1,'Epic Meerkat',NULL,0,NULL,NULL,'2027-01-01 10:23:54.014891','007',NULL,'7');
INSERT INTO "players" VALUES(6,'screen:DR828R',3,NULL,NULL,NULL,0,NULL,NULL,'2027-01-01 10:23:54.257860',NULL,NULL,NULL);
INSERT INTO "players" VALUES(10,'a9351ae3a84d3db2c4340077230becc5:RM89JN',4,1,'Gentle Badger',NULL,0,NULL,NULL,'2027-01-01 10:23:54.409884',NULL,NULL,NULL);
INSERT INTO "players" VALUES(11,'0c98910107853db147cacce460ecb1c4:F7ND7N',5,1,'Graceful Puffin',NULL,0,NULL,NULL,'2027-01-01 10:23:54.544969',NULL,NULL,NULL);
INSERT INTO "players" VALUES(12,'320479f036f067b945efd31142747f05:7RC9JN',6,1,'Honest Leopard','Ana Ruiz',0,NULL,NULL,'2027-01-01 10:23:54.669513','1','ana ruiz','1');
INSERT INTO "players" VALUES(13,'3017c2847ab0a43236d11cad3af95ca7:7RC9JN',6,2,'Nimble Octopus','Bo Ng',0,NULL,NULL,'2027-01-01 10:23:54.729461','2','bo ng','2');
INSERT INTO "players" VALUES(14,'2f1e555a4123b6cff033c2afb3a16283:DT9KC2',8,3,'Sunny Quokka','Ng, Bo',0,NULL,NULL,'2027-01-01 10:23:54.837609','02','ng bo','2');
INSERT INTO "players" VALUES(15,'320479f036f067b945efd31142747f05:DT9KC2',8,1,'Honest Leopard','Ana Ruiz',0,NULL,NULL,'2027-01-01 10:23:54.875308','1','ana ruiz','1');
INSERT INTO "players" VALUES(16,'fefadd84d774be874c581dc47e3d0c83:22W29C',9,1,'Loyal Otter','Ty Voss',0,NULL,NULL,'2027-01-01 10:23:54.966213','7123','ty voss','7123');
INSERT INTO "players" VALUES(17,'f27271fb43233de7edf75cacb6382947:22W29C',9,2,'Silver Robin','Ty Voss',0,NULL,NULL,'2027-01-01 10:23:54.997671','7123','ty voss','7123');
INSERT INTO "players" VALUES(18,'14a00385b2ac62f424d36f12a2741953:22W29C',9,3,'Bright Alpaca','Ana Peña',0,NULL,NULL,'2027-01-01 10:23:55.028413','oops','ana pena','oops');
INSERT INTO "players" VALUES(19,'27afea0593e50b697ca12ae033350e5e:22W29C',9,4,'Epic Crane','Bo Ng',0,NULL,NULL,'2027-01-01 10:23:55.185661','1','bo ng','1');
INSERT INTO "players" VALUES(20,'bdad980ae31898ade1b25ce71172e279:DX2HD7',10,1,'Lunar Kestrel','Bo',0,NULL,NULL,'2027-01-01 10:23:56.428963',NULL,'bo',NULL);
INSERT INTO "players" VALUES(21,'01ee43acd27fcbe8e6e0cefa30bd4ca5:DX2HD7',10,2,'Sparkly Lynx','Ana',0,NULL,NULL,'2027-01-01 10:23:56.453206',NULL,'ana',NULL);
INSERT INTO "players" VALUES(22,'01ee43acd27fcbe8e6e0cefa30bd4ca5:RM78WF',11,2,'Sparkly Lynx','Ana',0,NULL,NULL,'2027-01-01 10:23:56.520722',NULL,'ana',NULL);
CREATE TABLE practice (
	player_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	detail JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_practice PRIMARY KEY (player_id, topic), 
	CONSTRAINT fk_practice_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "practice" VALUES(12,'doors','{"times": {"several_picks": 1}, "missed": [], "in_a_row": 1, "last": ["several_picks", 2371558210, "9/11"]}','2027-01-01 10:23:54.920807');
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
INSERT INTO "rounds" VALUES(1,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2027-01-01 10:23:53.638865');
INSERT INTO "rounds" VALUES(1,2,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2027-01-01 10:23:53.655701');
INSERT INTO "rounds" VALUES(1,3,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2027-01-01 10:23:53.669212');
INSERT INTO "rounds" VALUES(1,4,2,'3-1-classic','decide','3',1,NULL,NULL,NULL,NULL,'2027-01-01 10:23:53.692184');
INSERT INTO "rounds" VALUES(2,1,1,'3-1-classic','over','2',1,1,'stay','lower',1,'2027-01-01 10:23:53.708261');
INSERT INTO "rounds" VALUES(2,2,5,'10-3-classic','over','2 4 9',1,3,'switch',NULL,0,'2027-01-01 10:23:53.747590');
INSERT INTO "rounds" VALUES(3,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2027-01-01 10:23:53.800077');
INSERT INTO "rounds" VALUES(4,1,1,'3-1-classic','over','2',1,3,'switch','lower',0,'2027-01-01 10:23:53.872616');
INSERT INTO "rounds" VALUES(6,1,2,'3-1-classic','reveal','',1,NULL,NULL,NULL,NULL,'2027-01-01 10:23:54.259593');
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
INSERT INTO "rulings" VALUES(17,2,'2027-01-01 10:23:55.171832','2027-01-01 10:23:55.293974',NULL,'[1, 2]');
INSERT INTO "rulings" VALUES(18,NULL,NULL,'2027-01-01 10:23:55.160477','{"seen": ["Ana Pe\u00f1a", "oops"], "student": ["cd090d36e5f9-1", "Pe\u00f1a Ruiz, Ana Luc\u00eda", ["102", "007124", "apena"]], "considered": [["cd090d36e5f9-1", "Pe\u00f1a Ruiz, Ana Luc\u00eda", ["102", "007124", "apena"]]]}',NULL);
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
INSERT INTO "secrets" VALUES('session','695b24113c13d4f809e001b596e2e1cb76700f272d0fd4b8010617d48c42b2d9');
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
INSERT INTO "strategy_runs" VALUES('778cd3dbae6a0315',1,889126174,'3-1-classic',300,102,400,247,'2027-01-01 10:23:55.333236','{"strategy": {"beginning": "SWSSWWW", "stays": 3, "switches": 4, "repeat": 100}, "outcomes": [["stay", true, true, "lower", 46], ["stay", false, false, "lower", 93], ["stay", false, false, "higher", 105], ["stay", true, true, "higher", 56], ["switch", false, true, "higher", 87], ["switch", false, true, "lower", 66], ["switch", true, false, "lower", 126], ["switch", true, false, "higher", 121]], "running": {"stay": [[1, 1], [2, 2], [3, 2], [4, 2], [5, 2], [6, 2], [7, 2], [8, 3], [9, 4], [10, 4], [11, 4], [12, 5], [13, 6], [14, 6], [16, 6], [17, 7], [19, 7], [21, 8], [23, 9], [25, 9], [28, 10], [31, 12], [34, 13], [37, 14], [41, 15], [45, 17], [49, 18], [54, 19], [60, 19], [66, 22], [72, 25], [79, 26], [87, 28], [96, 30], [105, 34], [116, 40], [128, 45], [140, 51], [154, 58], [170, 60], [187, 67], [205, 73], [226, 80], [248, 86], [273, 96], [300, 102]], "switch": [[1, 0], [2, 0], [3, 0], [4, 1], [5, 1], [6, 1], [7, 2], [8, 2], [9, 2], [10, 2], [11, 3], [12, 3], [13, 4], [15, 6], [16, 7], [18, 9], [20, 10], [22, 11], [24, 12], [27, 14], [30, 15], [33, 17], [36, 19], [40, 21], [44, 23], [49, 25], [54, 30], [60, 32], [66, 36], [73, 39], [81, 43], [89, 47], [99, 55], [109, 62], [121, 70], [133, 77], [147, 86], [163, 96], [180, 107], [199, 120], [220, 133], [243, 152], [268, 171], [296, 183], [328, 201], [362, 224], [400, 247]]}}',0);
INSERT INTO "strategy_runs" VALUES('c656938ecde6c866',4,931581386,'5-3-clueless',24,8,20,9,'2027-01-01 10:23:55.362313','{"strategy": {"beginning": "SW", "stays": 1, "switches": 1, "repeat": 50}, "outcomes": [["no_choice", false, false, null, 56], ["stay", false, false, null, 16], ["stay", true, true, null, 8], ["switch", false, true, null, 11], ["switch", true, false, null, 9]], "running": {"stay": [[1, 0], [2, 1], [3, 1], [4, 2], [5, 2], [6, 3], [7, 3], [8, 3], [9, 4], [10, 5], [11, 5], [12, 5], [13, 5], [14, 6], [15, 6], [16, 6], [17, 6], [18, 6], [19, 6], [20, 6], [21, 7], [22, 8], [23, 8], [24, 8]], "switch": [[1, 0], [2, 0], [3, 1], [4, 1], [5, 1], [6, 2], [7, 2], [8, 3], [9, 3], [10, 4], [11, 4], [12, 5], [13, 5], [14, 5], [15, 5], [16, 6], [17, 6], [18, 7], [19, 8], [20, 9]]}}',0);
CREATE TABLE trials (
	player_id INTEGER NOT NULL, 
	experiment TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	times INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_trials PRIMARY KEY (player_id, experiment, outcome), 
	CONSTRAINT fk_trials_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "trials" VALUES(11,'goats','not_there_yes',1,'2027-01-01 10:23:54.597710');
INSERT INTO "trials" VALUES(11,'goats','bets_sick',1,'2027-01-01 10:23:54.597716');
INSERT INTO "trials" VALUES(11,'goats','turns',1,'2027-01-01 10:23:54.597718');
CREATE TABLE typed_counts (
	player_id INTEGER NOT NULL, 
	sheet TEXT NOT NULL, 
	line INTEGER NOT NULL, 
	counts JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_typed_counts PRIMARY KEY (player_id, sheet, line), 
	CONSTRAINT fk_typed_counts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "typed_counts" VALUES(6,'hands/guess',0,'{"stay": 0, "switch": 0, "same": 12}','2027-01-01 10:23:54.285175');
INSERT INTO "typed_counts" VALUES(6,'pairs/play',2,'{"stay_games": 9, "stay_wins": 3, "switch_games": 0, "switch_wins": 0}','2027-01-01 10:23:54.320802');
CREATE TABLE used_once (
	value TEXT NOT NULL, 
	used_at DATETIME NOT NULL, 
	CONSTRAINT pk_used_once PRIMARY KEY (value)
);
INSERT INTO "used_once" VALUES('8047cc003bdf2dfa95f214cf0956305a','2027-01-01 10:23:56.410524');
INSERT INTO "used_once" VALUES('7db3b9c4a93fce2ec3bed1704a916852','2027-01-01 10:23:56.446868');
INSERT INTO "used_once" VALUES('6fddede19451efcf00a6a8e71c3b7a5b','2027-01-01 10:23:56.507159');
CREATE TABLE verifications (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	program TEXT NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, 
	CONSTRAINT pk_verifications PRIMARY KEY (id), 
	CONSTRAINT fk_verifications_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "verifications" VALUES('8dd8416e2bcee9d1',4,'strategy','2027-01-01 10:23:55.433259','{"findings": [{"name": "rates.wrong", "facts": {"all_stay": 0.33, "all_switch": 0.5, "mixed": 0.458, "fair_all_stay": 0.333, "fair_all_switch": 0.667, "fair_mixed": 0.583}, "quotes": [], "guess": "either_card", "gauges": [["all_stay", 330, 265, 400], ["all_switch", 500, 605, 726], ["mixed", 458, 531, 635]]}], "doubts": [], "passed": []}');
INSERT INTO "verifications" VALUES('bde96df3b2d8c267',4,'coins','2027-01-01 10:23:55.488947','{"findings": [], "doubts": [{"name": "size.few_ties_of_two", "facts": {}, "quotes": [], "guess": "", "gauges": []}], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('20e981e8d89d64a4',4,'coins','2027-01-01 10:23:55.522132','{"findings": [{"name": "total.wrong", "facts": {"total": 832, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=586 (58.6%)"]], "guess": "ties_to_nobody", "gauges": [["wins", 832, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('52c6bcaeade20371',4,'coins','2027-01-01 10:23:55.554734','{"findings": [{"name": "total.wrong", "facts": {"total": 1253, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=246 (24.6%); Prof=748 (74.8%)"]], "guess": "ties_to_everybody", "gauges": [["wins", 1253, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('de108670d446264b',4,'coins','2027-01-01 10:23:55.589130','{"findings": [{"name": "ties.share", "facts": {"side": "group_b", "wins": 291, "alone": 123, "fair": 170}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=291 (29.1%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 154, 200], ["group_b", 291, 149, 193], ["prof", 586, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('dc8aa24f61ad9b3e',4,'coins','2027-01-01 10:23:55.622469','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 754, "alone": 586, "fair": 653}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=754 (75.4%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 154, 200], ["group_b", 123, 149, 193], ["prof", 754, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('81d45d93a31461a9',4,'coins','2027-01-01 10:23:55.674100','{"findings": [{"name": "ties.share", "facts": {"side": "group_a", "wins": 259, "alone": 123, "fair": 177}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=155 (15.5%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 259, 154, 200], ["group_b", 155, 149, 193], ["prof", 586, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('f6635c200f54ae78',4,'coins','2027-01-01 10:23:55.708282','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 518, "alone": 588, "fair": 657}, "quotes": [[2003, "Wins: Group A=228 (22.8%); Group B=254 (25.4%); Prof=518 (51.8%)"]], "guess": "second_place", "gauges": [["group_a", 228, 137, 183], ["group_b", 254, 161, 208], ["prof", 518, 631, 684]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('a34f595f0242506a',4,'coins','2027-01-01 10:23:55.877241','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "group_b", "points": 1148, "fair": 1500}, "quotes": [], "guess": "flipped_again", "gauges": [["group_a", 1554, 1362, 1640], ["group_b", 1148, 1362, 1640], ["prof", 3298, 2839, 3161]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('ebf0257e005bab7b',4,'coins','2027-01-01 10:23:55.913034','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "prof", "points": 1977, "fair": 3000}, "quotes": [], "guess": "three_outcomes", "gauges": [["group_a", 1997, 1362, 1640], ["group_b", 2026, 1362, 1640], ["prof", 1977, 2839, 3161]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('8b27cacc6fb3f23e',4,'coins','2027-01-01 10:23:55.944421','{"findings": [{"name": "coins.spread", "facts": {"first_line": 4, "last_line": 2002, "far": 1000, "fair": 219}, "quotes": [], "guess": "once_a_game", "gauges": [["far", 1000, 166, 274]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('34762ff91d6fe068',4,'coins','2027-01-01 10:23:55.954262','{"findings": [{"name": "inputs.games", "facts": {"asked": 1000, "games": 6}, "quotes": [[14, "Group A: 238 (23.8%); Group B: 256 (25.6%); Prof: 506 (50.6%)"]], "guess": "swapped_inputs", "gauges": [["games", 6, 1000, 1000]]}], "doubts": [], "passed": [{"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('c8b451055c4dec53',4,'coins','2027-01-01 10:23:55.985364','{"findings": [{"name": "counts.sum", "facts": {"total": 5, "tosses": 6, "lines": 1000}, "quotes": [[4, "Group A: 1 (16.67%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "loop_ends", "gauges": [["points", 5, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('e88d54368903cc24',4,'coins','2027-01-01 10:23:56.023146','{"findings": [{"name": "counts.sum", "facts": {"total": 12, "tosses": 6, "lines": 999}, "quotes": [[6, "Group A: 3 (50.0%); Group B: 2 (33.33%); Prof: 7 (116.67%)"]], "guess": "never_reset", "gauges": [["points", 12, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('8742a30da14f4240',4,'coins','2027-01-01 10:23:56.055407','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 980}, "quotes": [[4, "Group A: 2 (0%); Group B: 1 (0%); Prof: 3 (0%)"]], "guess": "integer_division", "gauges": [["percent", 0.0, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('dcbe1c6c5187eb80',4,'coins','2027-01-01 10:23:56.086261','{"findings": [{"name": "percent.wrong", "facts": {"printed": "16", "part": 1, "whole": 6, "rate": 0.16666666666666666, "lines": 804}, "quotes": [[4, "Group A: 2 (33%); Group B: 1 (16%); Prof: 3 (50%)"]], "guess": "integer_division", "gauges": [["percent", 0.16, 0.16666666666666666, 0.16666666666666666]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('e2fae223c2bfa019',4,'coins','2027-01-01 10:23:56.120871','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0.2", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 1000}, "quotes": [[4, "Group A: 2 (0.2%); Group B: 1 (0.1%); Prof: 3 (0.3%)"]], "guess": "wrong_total", "gauges": [["percent", 0.002, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('0d8c5f9e49cc1658',4,'coins','2027-01-01 10:23:56.157295','{"findings": [{"name": "repeats.next", "facts": {"repeated": 999, "distance": 1, "most": 177}, "quotes": [[6, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 999, 0, 177]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('2901a232d25e93fe',4,'coins','2027-01-01 10:23:56.189602','{"findings": [{"name": "repeats.cycle", "facts": {"repeated": 950, "distance": 50, "most": 218}, "quotes": [[104, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 950, 0, 218]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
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
CREATE INDEX ix_classes_first_id ON classes (first_id);
CREATE INDEX ix_lms_links_course ON lms_links (course);
CREATE INDEX ix_used_once_used_at ON used_once (used_at);
CREATE INDEX ix_outbox_state ON outbox (state);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',22);
INSERT INTO "sqlite_sequence" VALUES('classes',11);
COMMIT;
